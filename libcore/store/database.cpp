#include "store/database.hpp"

#include "base/error.hpp"
#include "store/migrations.hpp"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QScopedValueRollback>
#include <QSqlDriver>
#include <QSqlError>
#include <QThread>
#include <QUuid>

namespace es::store {
namespace {

/// How long a writer waits for another before giving up.
constexpr int kPatienceMs = 30'000;
constexpr qint64 kSmallestDatabase = 512;

[[noreturn]] void refuse(const std::string& location, const QSqlError& error) {
    const QString cause = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    fail("{}: {}", location, cause.toStdString());
}

} // namespace

Rows& Rows::execute() {
    if (!query_.exec()) {
        refuse(location_, query_.lastError());
    }
    return *this;
}

bool Rows::next() {
    if (query_.next()) {
        return true;
    }
    if (query_.lastError().isValid()) {
        refuse(location_, query_.lastError());
    }
    return false;
}

Database::Connection::Connection()
    : handle(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString())) {}

Database::Connection::~Connection() {
    const QString name = handle.connectionName();
    handle = {};
    QSqlDatabase::removeDatabase(name);
}

Database::Database(std::string path) : location_(std::move(path)) {
    if (location_ == kInMemory) {
        connection_.handle.setDatabaseName(kInMemory);
        open("");
        migrate(*this);
        return;
    }
    const QFileInfo file(QString::fromStdString(location_));
    // SQLite would take a one-byte file for an empty database, and overwrite it.
    if (file.exists() && (!file.isFile() || (file.size() > 0 && file.size() < kSmallestDatabase))) {
        fail("{}: file is not a database", location_);
    }
    connection_.handle.setDatabaseName(file.absoluteFilePath());
    // Closing a connection that can write would fold a leftover log into a file that may not be ours.
    if (file.exists() && QFileInfo::exists(file.absoluteFilePath() + "-wal")) {
        open(";QSQLITE_OPEN_READONLY");
        checkVersion(*this);
        connection_.handle.close();
    }
    open("");
    // Nothing is written before the file has shown itself to be ours.
    const bool current = checkVersion(*this);
    useWriteAheadLog();
    run("PRAGMA synchronous = FULL");
    run("PRAGMA foreign_keys = ON");
    if (!current) {
        migrate(*this);
    }
}

void Database::open(const char* options) {
    connection_.handle.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(kPatienceMs) + options);
    if (!connection_.handle.open()) {
        refuse(location_, connection_.handle.lastError());
    }
}

/// With the log, readers and the writer never wait for each other.
void Database::useWriteAheadLog() {
    // Two programs that switch a new file at once get "busy" without SQLite's own waiting.
    const QDeadlineTimer deadline(kPatienceMs);
    for (QSqlQuery query(connection_.handle); !query.exec("PRAGMA journal_mode = WAL"); QThread::msleep(5)) {
        if (query.lastError().nativeErrorCode() != "5" || deadline.hasExpired()) {
            refuse(location_, query.lastError());
        }
    }
}

Rows Database::prepare(const std::string& sql) {
    QSqlQuery query(connection_.handle);
    query.setForwardOnly(true);
    if (!query.prepare(QString::fromStdString(sql))) {
        refuse(location_, query.lastError());
    }
    return {std::move(query), location_};
}

sqlite3* Database::native() const {
    const QVariant handle = connection_.handle.driver()->handle();
    return *static_cast<sqlite3* const*>(handle.constData());
}

void Database::expectBulk() {
    run("PRAGMA cache_size = -32000");
    run("PRAGMA wal_autocheckpoint = 16000");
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
    run(begin);
    const QScopedValueRollback<bool> open(inTransaction_, true);
    try {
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
