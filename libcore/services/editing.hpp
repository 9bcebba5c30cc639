// Changing rows of the draft, beside colleagues who do the same.
#pragma once

#include "content/references.hpp"

#include <set>

namespace es::store {
class Database;
}

namespace es::services {

/// Someone else has changed the same field meanwhile.
class Conflict : public content::Invalid {
public:
    using Invalid::Invalid;
};

struct EditOptions {
    std::string action = "edit"; ///< What the audit log calls it.
    bool continues = false;      ///< It is the next keystroke of the last edit.
    bool overrules = false;      ///< It holds in a conflict.
};

/// Applies the fields that `edits` change to the rows as they are stored now, so that a colleague's other
/// changes hold. Throws Conflict, writing nothing. Rows may be invalid afterwards: that only stops a publish.
void editRows(store::Database& db, const content::RowChanges& edits, const EditOptions& options = {});

/// What has happened to the content since a revision.
struct News {
    std::int64_t revision = 0;
    /// The rows that were touched, as they are now; null for one that is gone.
    std::vector<std::pair<content::RowKey, Json>> rows;
    /// In place of `rows`, when too much has changed.
    std::optional<content::Tables> draft;
    bool published = false; ///< There may be other versions.
};

/// Without a revision, the whole draft. The rows of `also` are read in any case.
News newsSince(store::Database& db, std::optional<std::int64_t> revision,
               std::set<content::RowKey> also = {});

/// With the effects that act on a status without naming it.
std::vector<content::Usage> usagesOf(const content::Tables& tables, const content::RowKey& row);

/// Throws an Error that says why `id` cannot be that of a new row.
void requireFreeId(const content::Tables& tables, const std::string& table, const std::string& id);

/// The changes that rename a row. Throws an Error if the rules or players' heroes know it by its id.
content::RowChanges renameRow(const content::Tables& tables, const content::RowKey& row,
                              const std::string& id, bool published);

/// The changes that delete rows. Throws an Error that lists the usages if any other row uses one.
content::RowChanges deleteRows(const content::Tables& tables, const std::string& table,
                               const std::vector<std::string>& ids);

/// Throws content::Invalid for what is wrong with the shape of changed rows, unless it was wrong before.
void requireShape(const content::Tables& tables, const content::RowChanges& changes);

} // namespace es::services
