// Content as JSON files: a folder of <table>.json, or one table's file.
#pragma once

#include "content/diff.hpp"
#include "content/problem.hpp"

namespace es::store {
class Database;
}

namespace es::services {

struct ContentFiles {
    content::Tables tables;
    std::map<std::string, std::string> fileOfTable;

    /// Names the file in each problem whose row, or whole table, came from one.
    void locate(content::Problems& problems) const;
};

/// Reads a folder or a file. A file's table is `table`, or else the one that it is named after.
ContentFiles readContent(const std::string& path, const std::string& table = {});

struct ImportOptions {
    bool replace = false; ///< Also delete the rows that a file lacks.
    bool dryRun = false;
};

/// Adds and updates draft rows, all or nothing. Throws content::Invalid if an imported row is invalid,
/// or if the import would give the draft a new problem.
content::RowChanges importContent(store::Database& db, const ContentFiles& files, ImportOptions options);

/// Writes every table into the folder `path` or, given `table`, that one into the file `path`.
void exportContent(const content::Tables& tables, const std::string& path, const std::string& table = {});

} // namespace es::services
