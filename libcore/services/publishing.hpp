// Editing the draft, publishing it, and rolling back.
#pragma once

#include "content/diff.hpp"
#include "content/problem.hpp"
#include "store/snapshots.hpp"

namespace es::services {

content::Tables loadDraft(store::Database& db);

/// "draft", a version number, or nothing for the newest version.
content::Tables loadContent(store::Database& db, const std::string& which);

/// Applies the fields that `edit` changes to the row as it is stored now, so that a colleague's other
/// changes hold. Throws content::Invalid, writing nothing, if both changed the same field.
/// The row may be invalid afterwards: that only stops a publish. True if the row now equals `edit.after`.
bool editRow(store::Database& db, const content::RowChange& edit);

/// Freezes the draft as the next version. Refuses invalid content, and a draft with no change.
store::SnapshotInfo publish(store::Database& db, const std::string& message);

struct Rollback {
    store::SnapshotInfo snapshot;
    /// Unpublished edits that overlap what was rolled back. They stay in the draft.
    content::Problems conflicts;
};

/// Publishes `version` again as a new one, and makes the draft that version plus the unpublished edits.
Rollback rollBack(store::Database& db, int version);

} // namespace es::services
