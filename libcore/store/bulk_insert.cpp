#include "store/bulk_insert.hpp"

#include "base/error.hpp"
#include "store/database.hpp"

#include <sqlite3.h>

namespace es::store {

BulkInsert::BulkInsert(Database& db, const char* sql) : db_(db), statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(db.native(), sql, -1, &prepared, nullptr));
    statement_.reset(prepared);
}

void BulkInsert::check(int status) const {
    if (status != SQLITE_OK) {
        fail("{}: {}", db_.location(), sqlite3_errmsg(db_.native()));
    }
}

bool BulkInsert::run(std::initializer_list<Value> values) {
    sqlite3_stmt* statement = statement_.get();
    int place = 0;
    for (const Value& value : values) {
        const auto* text = std::get_if<std::string_view>(&value);
        check(text != nullptr ? sqlite3_bind_text64(statement, ++place, text->empty() ? "" : text->data(),
                                                    text->size(), SQLITE_STATIC, SQLITE_UTF8)
                              : sqlite3_bind_int64(statement, ++place, std::get<std::int64_t>(value)));
    }
    sqlite3_step(statement);
    // It repeats the step's failure.
    check(sqlite3_reset(statement));
    return sqlite3_changes(sqlite3_db_handle(statement)) > 0;
}

} // namespace es::store
