// One connection to the database, for use on the thread that opened it.
#pragma once

#include "base/error.hpp"
#include "store/location.hpp"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <optional>
#include <span>
#include <string>

struct sqlite3;
struct pg_conn;

namespace es::store {

class Database;

/// The database has refused a statement.
class Failure : public Error {
public:
    using Error::Error;
};

/// A statement, and the rows of its last run, read forwards.
class Rows {
public:
    /// Runs it with a value for each "?". Bytes are not copied, and must last until its rows are read.
    template <class... Values>
    Rows& run(const Values&... values) {
        return execute({variantOf(values)...});
    }

    bool next();
    [[nodiscard]] QVariant value(int column) const { return query_.value(column); }
    [[nodiscard]] std::string text(int column) const { return value(column).toString().toStdString(); }
    [[nodiscard]] int number(int column) const { return value(column).toInt(); }
    [[nodiscard]] std::int64_t wide(int column) const { return value(column).toLongLong(); }
    [[nodiscard]] QByteArray bytes(int column) const { return value(column).toByteArray(); }
    [[nodiscard]] int changed() const { return query_.numRowsAffected(); }

    /// `make(*this)` for each row that is left.
    template <class Make>
    auto all(const Make& make) {
        std::vector<std::invoke_result_t<Make, const Rows&>> made;
        while (next()) {
            made.push_back(make(*this));
        }
        return made;
    }
    /// The first column of each.
    std::vector<std::string> texts() {
        return all([](const Rows& row) { return row.text(0); });
    }

private:
    friend class Database;
    Rows(Database& db, const std::string& sql, bool streams);

    static QVariant variantOf(const std::string& value) {
        return QString::fromUtf8(value.c_str(), std::ssize(value));
    }
    static QVariant variantOf(std::int64_t value) { return static_cast<qlonglong>(value); }
    static QVariant variantOf(std::span<const std::byte> value) {
        return QByteArray::fromRawData(value.empty() ? "" : reinterpret_cast<const char*>(value.data()),
                                       std::ssize(value));
    }
    template <class T>
    static QVariant variantOf(const std::optional<T>& value) {
        return value ? variantOf(*value) : QVariant();
    }
    Rows& execute(std::initializer_list<QVariant> values);

    Database& db_;
    QString sql_;
    QSqlQuery query_;
};

/// Throws Failure or, while PostgreSQL cannot be reached, Unavailable. Either names the database.
class Database {
public:
    /// Creates the file if need be and brings its tables up to date.
    /// Anything that is not a database of this or an older release is refused, untouched.
    explicit Database(std::string location);

    /// It may hold a password; `name` is for showing.
    [[nodiscard]] const std::string& location() const { return location_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool postgres() const { return postgres_; }
    /// False for an analyst's login.
    bool mayWrite();

    // Qt's drivers must use the same libraries as the program.
    [[nodiscard]] sqlite3* sqlite() const;
    [[nodiscard]] pg_conn* libpq() const;

    /// Runs `sql` with a value for each "?". It holds no other question mark.
    template <class... Values>
    Rows run(const std::string& sql, const Values&... values) {
        Rows rows = prepare(sql);
        rows.run(values...);
        return rows;
    }
    /// For a statement that is run many times.
    Rows prepare(const std::string& sql) { return {*this, sql, !postgres_}; }
    /// For more rows than memory holds. No other statement may run until they are read.
    Rows stream(const std::string& sql) { return {*this, sql, true}; }

    /// The first column of the only row; 0 for none or NULL.
    template <class... Values>
    std::int64_t scalar(const std::string& sql, const Values&... values) {
        Rows rows = run(sql, values...);
        return rows.next() ? rows.wide(0) : 0;
    }

    /// Does `work` all or nothing, and no other `write` meanwhile. Inside another transaction it joins that
    /// one.
    void write(const std::function<void()>& work);
    /// Does `work` on one unchanging view of the data.
    void read(const std::function<void()>& work);
    /// Lets this connection hold more in memory, and fold its log in less often.
    void expectBulk();
    /// Within `write`: if `work` fails, only that is taken back, and the result is false.
    bool attempt(const std::function<void()>& work);

    /// Throws for what the database has said.
    [[noreturn]] void refuse(const std::string& cause) const;

    /// Whom the log and the snapshots name: at first the PostgreSQL login, or the user of this machine.
    std::string author;

private:
    friend class Rows;

    /// Takes its connection out of Qt's list again, also when the constructor throws.
    class Connection {
    public:
        explicit Connection(const char* driver);
        ~Connection();
        Connection(const Connection&) = delete;
        Connection& operator=(const Connection&) = delete;

        QSqlDatabase handle;
    };

    [[noreturn]] void refuse(const QSqlError& error) const;
    void transact(const char* begin, const std::function<void()>& work);

    // sqlite.cpp
    void openFile();
    void openSqlite(const char* options);
    void useWriteAheadLog();
    /// What to do about a full disk, a read-only folder or a lock; nothing for another cause.
    [[nodiscard]] std::string_view adviceOn(std::string_view cause) const;

    // postgres.cpp
    void openPostgres();
    void reopenIfLost();
    [[nodiscard]] bool lost() const;
    [[nodiscard]] QString filledIn(const QString& sql, std::initializer_list<QVariant> values) const;

    std::string location_;
    std::string name_;
    bool postgres_;
    Connection connection_;
    bool inTransaction_ = false;
};

/// How long a writer waits for another before giving up.
inline constexpr int kPatienceMs = 30'000;

/// The time as it is stored: ISO 8601 in UTC, which sorts as text.
std::string now();

} // namespace es::store
