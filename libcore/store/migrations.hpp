// The numbered steps that build the database's tables.
#pragma once

namespace es::store {

class Database;

int latestMigration();

/// True if no step is missing. Throws, having written nothing, for another program's database or a
/// newer release's.
bool checkVersion(Database& db);

void migrate(Database& db);

} // namespace es::store
