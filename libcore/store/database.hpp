// One connection to the database, for use on the thread that opened it.
#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <optional>
#include <string>

namespace es::store {

/// The rows of a statement, read forwards.
class Rows {
public:
    Rows(QSqlQuery query, const std::string& location) : query_(std::move(query)), location_(location) {}

    bool next();
    [[nodiscard]] std::string text(int column) const { return query_.value(column).toString().toStdString(); }
    [[nodiscard]] int number(int column) const { return query_.value(column).toInt(); }
    [[nodiscard]] std::int64_t wide(int column) const { return query_.value(column).toLongLong(); }
    [[nodiscard]] int changed() const { return query_.numRowsAffected(); }

private:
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

    /// Runs `sql` with a value for each "?".
    template <class... Values>
    Rows run(const std::string& sql, const Values&... values) {
        return execute(sql, {bound(values)...});
    }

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

    static QVariant bound(const std::string& value) {
        return QString::fromUtf8(value.c_str(), std::ssize(value));
    }
    static QVariant bound(std::int64_t value) { return static_cast<qlonglong>(value); }
    template <class T>
    static QVariant bound(const std::optional<T>& value) {
        return value ? bound(*value) : QVariant();
    }

    Rows execute(const std::string& sql, const QVariantList& values);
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
