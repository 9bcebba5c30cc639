#include "services/publishing.hpp"

#include "base/text.hpp"
#include "content/merge.hpp"
#include "content/parse.hpp"
#include "content/validate.hpp"
#include "services/files.hpp"
#include "services/modes.hpp"
#include "services/review.hpp"
#include "store/audit.hpp"
#include "store/database.hpp"
#include "store/draft.hpp"

#include <climits>

namespace es::services {

namespace {

/// A version goes to players as one text, within the limits of any other.
void requireDeliverable(const content::Tables& tables) {
    const std::string text = tables.canonical();
    if (std::ssize(text) > kMaxFileBytes) {
        fail("the content comes to {} MB, and a version holds up to {}; use fewer or smaller images",
             (text.size() >> 20) + 1, kMaxFileBytes >> 20);
    }
    if (std::ranges::count_if(text, [](char each) { return each == ',' || each == '[' || each == '{'; }) >=
        content::kMaxValues) {
        content::parseJson(text, {.file = "the draft"});
    }
}

} // namespace

content::Tables loadDraft(store::Database& db) {
    return store::loadDraft(db, schema());
}

content::Tables loadContent(store::Database& db, const std::string& which) {
    if (equalIgnoringCase(which, "draft")) {
        return loadDraft(db);
    }
    if (which.empty()) {
        return store::loadSnapshot(db, store::newestVersion(db));
    }
    const std::optional<std::uint64_t> version = parseUnsigned(which);
    if (!version || *version > INT_MAX) {
        fail("{} is neither a version number nor \"draft\"", content::quote(which));
    }
    return store::loadSnapshot(db, static_cast<int>(*version));
}

std::optional<content::Tables> contentWithHash(store::Database& db, const std::string& hash) {
    if (const std::optional<int> version = store::versionWithHash(db, hash)) {
        return store::loadSnapshot(db, *version);
    }
    content::Tables draft = loadDraft(db);
    return store::contentHash(draft) == hash ? std::optional(std::move(draft)) : std::nullopt;
}

store::SnapshotInfo publish(store::Database& db, const std::string& message, const PublishOptions& options) {
    store::SnapshotInfo info;
    db.write([&] {
        if (options.revision && options.revision != store::contentRevision(db)) {
            fail("the draft has changed since it was reviewed; look at it again");
        }
        const content::Tables draft = loadDraft(db);
        const Checked checked = check(draft);
        content::throwIfAny(checked.problems);
        content::throwIfAny(options.despiteScenarios ? content::Problems() : checked.failures());
        const int newest = store::newestVersion(db);
        if (store::snapshotInfo(db, newest).hash == store::contentHash(draft)) {
            fail("there is nothing to publish: the draft equals version {}", newest);
        }
        requireDeliverable(draft);
        info = store::addSnapshot(db, draft, message, std::nullopt);
    });
    return info;
}

Rollback rollBack(store::Database& db, int version) {
    Rollback result;
    db.write([&] {
        const content::Tables restored = store::loadSnapshot(db, version);
        const content::Tables newest = loadContent(db, {});
        if (restored == newest) {
            fail("there is nothing to roll back: players already have the content of version {}", version);
        }
        content::throwIfAny(content::validate(schema(), restored));
        const content::Tables draft = loadDraft(db);
        content::Merged merged = content::rebase(content::diff(newest, draft), restored);
        store::writeDraft(db, schema(), content::diff(draft, merged.tables), "rollback");
        result = {store::addSnapshot(db, restored, fmt::format("Rollback to version {}", version), version),
                  std::move(merged.conflicts)};
    });
    return result;
}

} // namespace es::services
