// The content tables that designers edit.
#pragma once

#include "content/diff.hpp"
#include "content/schema.hpp"

namespace es::store {

class Database;

content::Tables loadDraft(Database& db, const content::Schema& schema);

/// JSON null when the row is not there.
Json loadDraftRow(Database& db, const content::TableSchema& table, const std::string& id);

/// Writes each change, and logs it under `action`, all or nothing. For `continues`, see `extendEdit`.
void writeDraft(Database& db, const content::Schema& schema, const content::RowChanges& changes,
                const std::string& action, bool continues = false);

} // namespace es::store
