#include "services/publishing.hpp"

#include "base/text.hpp"
#include "content/merge.hpp"
#include "content/validate.hpp"
#include "services/modes.hpp"
#include "store/database.hpp"
#include "store/draft.hpp"

#include <climits>

namespace es::services {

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

bool editRow(store::Database& db, const content::RowChange& edit) {
    Json merged;
    db.write([&] {
        const Json current = store::loadDraftRow(db, schema().table(edit.table), edit.id);
        content::Problems conflicts;
        merged = content::rebaseRow(edit, current, conflicts);
        content::throwIfAny(std::move(conflicts));
        if (merged != current) {
            store::writeDraft(db, schema(), {{edit.table, edit.id, current, merged}}, "edit");
        }
    });
    return merged == edit.after;
}

store::SnapshotInfo publish(store::Database& db, const std::string& message) {
    store::SnapshotInfo info;
    db.write([&] {
        const content::Tables draft = loadDraft(db);
        content::throwIfAny(content::validate(schema(), draft));
        const int newest = store::newestVersion(db);
        if (store::snapshotInfo(db, newest).hash == store::contentHash(draft)) {
            fail("there is nothing to publish: the draft equals version {}", newest);
        }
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
