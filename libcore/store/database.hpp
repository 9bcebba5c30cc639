// One connection to the database, for use on the thread that opened it.
#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <optional>
#include <span>
#include <string>

struct sqlite3;

namespace es::store {

/// A statement, and the rows of its last run, read forwards.
class Rows {
public:
    Rows(QSqlQuery query, const std::string& location) : query_(std::move(query)), location_(location) {}

    /// Runs it with a value for each "?". Bytes are not copied, and must last until its rows are read.
    template <class... Values>
    Rows& run(const Values&... values) {
        (bind(values), ...);
        return execute();
    }

    bool next();
    [[nodiscard]] std::string text(int column) const { return query_.value(column).toString().toStdString(); }
    [[nodiscard]] int number(int column) const { return query_.value(column).toInt(); }
    [[nodiscard]] std::int64_t wide(int column) const { return query_.value(column).toLongLong(); }
    [[nodiscard]] QByteArray bytes(int column) const { return query_.value(column).toByteArray(); }
    [[nodiscard]] int changed() const { return query_.numRowsAffected(); }

private:
    void bind(const std::string& value) {
        query_.addBindValue(QString::fromUtf8(value.c_str(), std::ssize(value)));
    }
    void bind(std::int64_t value) { query_.addBindValue(static_cast<qlonglong>(value)); }
    void bind(std::span<const std::byte> value) {
        query_.addBindValue(QByteArray::fromRawData(
            value.empty() ? "" : reinterpret_cast<const char*>(value.data()), std::ssize(value)));
    }
    template <class T>
    void bind(const std::optional<T>& value) {
        value ? bind(*value) : query_.addBindValue(QVariant());
    }
    Rows& execute();

    QSqlQuery query_;
    const std::string& location_;
};

/// In place of a path: a database that ends with its connection.
inline constexpr const char* kInMemory = ":memory:";

/// Every failure throws an Error that names the database.
class Database {
public:
    /// Creates the file if need be and brings its tables up to date.
    /// Anything that is not a database of this or an older release is refused, untouched.
    explicit Database(std::string path);

    [[nodiscard]] const std::string& location() const { return location_; }

    /// Qt's driver must use the same SQLite library as the program.
    [[nodiscard]] sqlite3* native() const;

    /// Runs `sql` with a value for each "?".
    template <class... Values>
    Rows run(const std::string& sql, const Values&... values) {
        Rows rows = prepare(sql);
        rows.run(values...);
        return rows;
    }
    /// For a statement that is run many times.
    Rows prepare(const std::string& sql);

    /// For clean-up, whose failure must not hide another.
    void tryRun(const char* sql) const { QSqlQuery(connection_.handle).exec(sql); }

    /// The first column of the only row; 0 for none or NULL.
    template <class... Values>
    std::int64_t scalar(const std::string& sql, const Values&... values) {
        Rows rows = run(sql, values...);
        return rows.next() ? rows.wide(0) : 0;
    }

    /// Does `work` all or nothing, as the only writer. Inside another transaction it joins that one.
    void write(const std::function<void()>& work) { transact("BEGIN IMMEDIATE", work); }
    /// Does `work` on one unchanging view of the data.
    void read(const std::function<void()>& work) { transact("BEGIN", work); }
    /// Lets this connection hold more in memory, and fold its log in less often.
    void expectBulk();
    /// Within `write`: if `work` fails, only that is taken back, and the result is false.
    bool attempt(const std::function<void()>& work);

private:
    /// Takes its connection out of Qt's list again, also when the constructor throws.
    class Connection {
    public:
        Connection();
        ~Connection();
        Connection(const Connection&) = delete;
        Connection& operator=(const Connection&) = delete;

        QSqlDatabase handle;
    };

    void transact(const char* begin, const std::function<void()>& work);
    void open(const char* options);
    void useWriteAheadLog();

    std::string location_;
    Connection connection_;
    bool inTransaction_ = false;
};

/// The time as it is stored: ISO 8601 in UTC, which sorts as text.
std::string now();

} // namespace es::store
