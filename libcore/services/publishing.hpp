// Loading content, publishing the draft, and rolling back.
#pragma once

#include "content/diff.hpp"
#include "content/problem.hpp"
#include "store/snapshots.hpp"

namespace es::services {

content::Tables loadDraft(store::Database& db);

/// "draft", a version number, or nothing for the newest version.
content::Tables loadContent(store::Database& db, const std::string& which);

/// The newest version, or else the draft, with this hash.
std::optional<content::Tables> contentWithHash(store::Database& db, const std::string& hash);

struct PublishOptions {
    bool despiteScenarios = false;
    /// The revision at which the draft was reviewed. If it has changed since, nothing is published.
    std::optional<std::int64_t> revision;
};

/// Freezes the draft as the next version. Refuses invalid content, failing scenarios, and a draft with no
/// change.
store::SnapshotInfo publish(store::Database& db, const std::string& message,
                            const PublishOptions& options = {});

struct Rollback {
    store::SnapshotInfo snapshot;
    /// Unpublished edits that overlap what was rolled back. They stay in the draft.
    content::Problems conflicts;
};

/// Publishes `version` again as a new one, and makes the draft that version plus the unpublished edits.
Rollback rollBack(store::Database& db, int version);

} // namespace es::services
