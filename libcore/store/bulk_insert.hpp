// An INSERT that is run millions of times. It goes past Qt Sql, whose binding costs more than the insert.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <variant>

struct sqlite3_stmt;

namespace es::store {

class Database;

class BulkInsert {
public:
    using Value = std::variant<std::int64_t, std::string_view>;

    BulkInsert(Database& db, const char* sql);

    /// True if a row was added. Throws an Error that names the database.
    bool run(std::initializer_list<Value> values);

private:
    void check(int status) const;

    Database& db_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

} // namespace es::store
