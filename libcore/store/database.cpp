#include "store/database.hpp"

#include "store/migrations.hpp"

#include <QDateTime>
#include <QScopedValueRollback>
#include <QSqlError>
#include <QUuid>

namespace es::store {

Rows::Rows(Database& db, const std::string& sql, bool streams)
    : db_(db), sql_(QString::fromStdString(sql)), query_(db.connection_.handle) {
    query_.setForwardOnly(streams);
    if (!db.postgres() && !query_.prepare(sql_)) {
        db.refuse(query_.lastError());
    }
}

Rows& Rows::execute(std::initializer_list<QVariant> values) {
    if (db_.postgres()) {
        db_.reopenIfLost();
    } else {
        for (const QVariant& value : values) {
            query_.addBindValue(value);
        }
    }
    if (!(db_.postgres() ? query_.exec(db_.filledIn(sql_, values)) : query_.exec())) {
        db_.refuse(query_.lastError());
    }
    return *this;
}

bool Rows::next() {
    if (query_.next()) {
        return true;
    }
    if (query_.lastError().isValid()) {
        db_.refuse(query_.lastError());
    }
    return false;
}

Database::Connection::Connection(const char* driver)
    : handle(QSqlDatabase::addDatabase(driver, QUuid::createUuid().toString())) {}

Database::Connection::~Connection() {
    const QString name = handle.connectionName();
    handle = {};
    QSqlDatabase::removeDatabase(name);
}

Database::Database(std::string location)
    : author(qEnvironmentVariable("USER", "designer").toStdString()), location_(std::move(location)),
      name_(shownLocation(location_)), postgres_(isPostgres(location_)),
      connection_(postgres_ ? "QPSQL" : "QSQLITE") {
    if (postgres_) {
        openPostgres();
        author = run("SELECT current_user").texts().front();
    } else {
        openFile();
    }
    if (!checkVersion(*this)) {
        migrate(*this);
    }
}

void Database::refuse(const std::string& cause) const {
    // PostgreSQL goes on to quote the statement, which may hold anything that is stored.
    std::string_view line = std::string_view(cause).substr(0, cause.find('\n'));
    for (const std::string_view severity : {"ERROR:  ", "FATAL:  "}) {
        line.remove_prefix(line.contains(severity) ? line.find(severity) + severity.size() : 0);
    }
    if (postgres_ && lost()) {
        fail<Unavailable>("{}: {}", name_, line);
    }
    std::string_view hint = postgres_ ? "" : adviceOn(line);
    if (line.starts_with("permission denied to")) {
        hint = "; that takes a login with CREATEROLE";
    } else if (line.starts_with("permission denied")) {
        hint = line.contains(kPrivatePrefix)
                   ? "; only the database's owner can do this"
                   : "; the database's owner sets what a login may do, with `echospire database grant`";
    }
    fail<Failure>("{}: {}{}", name_, line, hint);
}

void Database::refuse(const QSqlError& error) const {
    refuse((error.databaseText().isEmpty() ? error.driverText() : error.databaseText()).toStdString());
}

bool Database::mayWrite() {
    return !postgres_ || scalar("SELECT has_table_privilege('audit_log', 'INSERT')") != 0;
}

void Database::expectBulk() {
    if (!postgres_) {
        run("PRAGMA cache_size = -32000");
        run("PRAGMA wal_autocheckpoint = 16000");
    }
}

void Database::write(const std::function<void()>& work) {
    // The number is any that no other program on the database would choose.
    transact(postgres_ ? "BEGIN; SELECT pg_advisory_xact_lock(7305516299481671024)" : "BEGIN IMMEDIATE",
             work);
}

void Database::read(const std::function<void()>& work) {
    transact(postgres_ ? "BEGIN ISOLATION LEVEL REPEATABLE READ" : "BEGIN", work);
}

bool Database::attempt(const std::function<void()>& work) {
    run("SAVEPOINT attempt");
    bool done = true;
    try {
        work();
    } catch (const Error&) {
        // Some failures end the whole transaction. Then the first one is the one to tell.
        if (!QSqlQuery(connection_.handle).exec("ROLLBACK TO attempt")) {
            throw;
        }
        done = false;
    }
    run("RELEASE attempt");
    return done;
}

void Database::transact(const char* begin, const std::function<void()>& work) {
    if (inTransaction_) {
        work();
        return;
    }
    if (postgres_) {
        reopenIfLost();
    }
    const QScopedValueRollback<bool> open(inTransaction_, true);
    try {
        // Of two statements in one, the driver tells only of the first.
        for (const QString& step : QString(begin).split(';')) {
            run(step.toStdString());
        }
        work();
        run("COMMIT");
    } catch (...) {
        connection_.handle.rollback();
        throw;
    }
}

std::string now() {
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
}

} // namespace es::store
