// What a Database does for an SQLite file.
#include "store/database.hpp"

#include "store/migrations.hpp"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QSqlDriver>
#include <QSqlError>
#include <QThread>

namespace es::store {

void Database::openFile() {
    if (location_ == kInMemory) {
        connection_.handle.setDatabaseName(kInMemory);
        openSqlite("");
        return;
    }
    constexpr qint64 kSmallestDatabase = 512;
    const QFileInfo file(QString::fromStdString(location_));
    // SQLite would take a one-byte file for an empty database, and overwrite it.
    if (file.exists() && (!file.isFile() || (file.size() > 0 && file.size() < kSmallestDatabase))) {
        fail("{}: file is not a database", location_);
    }
    connection_.handle.setDatabaseName(file.absoluteFilePath());
    // Closing a connection that can write would fold a leftover log into a file that may not be ours.
    if (file.exists() && QFileInfo::exists(file.absoluteFilePath() + "-wal")) {
        openSqlite(";QSQLITE_OPEN_READONLY");
        checkVersion(*this);
        connection_.handle.close();
    }
    openSqlite("");
    // Nothing is written before the file has shown itself to be ours.
    checkVersion(*this);
    useWriteAheadLog();
    run("PRAGMA synchronous = FULL");
    run("PRAGMA foreign_keys = ON");
}

void Database::openSqlite(const char* options) {
    connection_.handle.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(kPatienceMs) + options);
    if (!connection_.handle.open()) {
        refuse(connection_.handle.lastError());
    }
}

/// With the log, readers and the writer never wait for each other.
void Database::useWriteAheadLog() {
    // Two programs that switch a new file at once get "busy" without SQLite's own waiting.
    const QDeadlineTimer deadline(kPatienceMs);
    for (QSqlQuery query(connection_.handle); !query.exec("PRAGMA journal_mode = WAL"); QThread::msleep(5)) {
        if (query.lastError().nativeErrorCode() != "5" || deadline.hasExpired()) {
            refuse(query.lastError());
        }
    }
}

std::string_view Database::adviceOn(std::string_view cause) const {
    if (cause.contains("is locked")) {
        return "; another program is writing to it, so try again when that has finished";
    }
    if (!cause.contains("disk") && !cause.contains("readonly") && !cause.contains("unable to open")) {
        return {};
    }
    const QFileInfo file(QString::fromStdString(location_));
    if (!QFileInfo(file.absolutePath()).isWritable() || (file.exists() && !file.isWritable())) {
        return "; the file and its folder must be writable, or choose another with --db";
    }
    // SQLite calls some of what a full disk causes an I/O error.
    return cause.contains("is full") || cause.contains("I/O")
               ? "; if its disk is full, make room and try again"
               : "";
}

sqlite3* Database::sqlite() const {
    const QVariant handle = connection_.handle.driver()->handle();
    return *static_cast<sqlite3* const*>(handle.constData());
}

} // namespace es::store
