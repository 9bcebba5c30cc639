#include "store/backup.hpp"

#include "base/error.hpp"
#include "store/audit.hpp"
#include "store/copy.hpp"
#include "store/database.hpp"
#include "store/descents.hpp"
#include "store/heroes.hpp"
#include "store/online/accounts.hpp"
#include "store/saves.hpp"
#include "store/snapshots.hpp"

#include <QDateTime>
#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

namespace es::store {
namespace {

QFileInfo infoOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path));
}

void requireAnother(const Database& db, const std::string& file) {
    refuseOwnFile(db, file);
    // The newest changes of a database that is in use, or was not closed, are not in its main file.
    if (infoOf(file + "-wal").size() > 0) {
        fail("{}: this database is open in a program, or was not closed; open and close it first", file);
    }
}

/// Brings a copy up to date, and checks that it is whole.
void prepare(const std::string& copy, const std::string& file) {
    try {
        Database backup(copy);
        if (Rows check = backup.run("PRAGMA integrity_check(1)"); check.next() && check.text(0) != "ok") {
            fail("{}: it is damaged: {}", copy, check.text(0));
        }
        if (newestVersion(backup) == 0) {
            fail("{}: it holds no published version, so it is no backup", copy);
        }
        loadSnapshot(backup, newestVersion(backup));
    } catch (const Error& error) {
        throw Error(QString(error.what()).replace(copy.c_str(), file.c_str()).toStdString());
    }
}

/// They may have gone on since the backup, and telemetry that has left must not hear of two courses of one
/// run.
void forkOpenRuns(Database& db) {
    for (const SavedRun& run : listOpenRuns(db)) {
        const std::string id = newId();
        db.run("UPDATE saved_runs SET id = ? WHERE id = ?", id, run.id);
        db.run("UPDATE synced_runs SET id = ? WHERE id = ?", id, run.id);
        db.run("UPDATE telemetry_runs SET run_id = ? WHERE run_id = ?", id, run.id);
    }
    for (const SavedDescent& descent : listOpenDescents(db)) {
        const std::string id = newId();
        db.run("UPDATE saved_descents SET id = ? WHERE id = ?", id, descent.id);
        db.run("UPDATE telemetry_runs SET run_id = ? WHERE run_id = ?", id, descent.id);
    }
}

/// A restore gives nobody back a password or a role that was taken away. With `lockOthers`, those who were
/// removed return with their saves, but cannot sign in until they are given a password.
void keepAccounts(Database& db, const std::vector<Account>& present, bool lockOthers) {
    if (lockOthers) {
        db.run("UPDATE server_accounts SET password = '', stamp = ?", newId());
    }
    for (const Account& account : present) {
        if (const std::optional<Account> earlier = accountNamed(db, account.name);
            earlier && earlier->id == account.id) {
            updateAccount(db, account, earlier->stamp);
        } else if (!earlier) {
            addAccount(db, account);
        } else if (lockOthers) {
            // The name has passed to another person.
            deleteAccount(db, earlier->id);
            addAccount(db, account);
        }
    }
}

} // namespace

void refuseOwnFile(const Database& db, const std::string& file) {
    for (const char* suffix : {"", "-wal", "-shm"}) {
        if (infoOf(file).exists() && infoOf(file) == infoOf(db.location() + suffix)) {
            fail("{}: this is the open database itself", file);
        }
    }
}

void makePrivate(const std::string& file) {
    for (const char* suffix : {"", "-wal", "-shm"}) {
        QFile::setPermissions(QString::fromStdString(file + suffix), QFile::ReadOwner | QFile::WriteOwner);
    }
}

void backUp(Database& db, const std::string& file) {
    requireAnother(db, file);
    const QTemporaryDir folder(infoOf(file).absoluteDir().filePath(".backup-XXXXXX"));
    if (!folder.isValid()) {
        fail("{}: {}", file, folder.errorString().toStdString());
    }
    const std::string fresh = folder.filePath("copy").toStdString();
    if (db.postgres()) {
        Database copy(fresh);
        copy.write([&] { replaceRows(copy, db); });
    } else {
        db.run("VACUUM INTO ?", fresh);
    }
    makePrivate(fresh);
    std::error_code error;
    std::filesystem::rename(infoOf(fresh).filesystemFilePath(), infoOf(file).filesystemFilePath(), error);
    if (error) {
        fail("{}: {}", file, error.message());
    }
}

std::string restore(Database& db, const std::string& file) {
    requireAnother(db, file);
    const QTemporaryDir folder;
    const QString copy = folder.filePath("backup");
    if (QFile source(QString::fromStdString(file)); !infoOf(file).isFile() || !source.copy(copy)) {
        fail("{}: {}", file,
             infoOf(file).isFile() ? source.errorString().toStdString() : "there is no such file");
    }
    QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner);
    prepare(copy.toStdString(), file);

    std::string earlier =
        sideFile(db.location(),
                 QDateTime::currentDateTime().toString("'.before-'yyyyMMdd-HHmmss-zzz'.db'").toStdString());
    try {
        backUp(db, earlier);
    } catch (const Error& error) {
        fail("{}. {}", error.what(), db.postgres() ? "Nothing was restored." : kIfDamaged);
    }
    Database backup(copy.toStdString());
    db.write([&] {
        const std::int64_t revision = contentRevision(db);
        // On a new machine the backup's accounts are all that there is.
        const bool ownPast = snapshotInfo(db, 1).time == snapshotInfo(backup, 1).time;
        const std::vector<Account> present = listAccounts(db, {INT_MAX});
        replaceRows(db, backup);
        keepAccounts(db, present, ownPast);
        forkOpenRuns(db);
        noteRestore(db, infoOf(file).fileName().toStdString(), revision);
    });
    return earlier;
}

void noteRestore(Database& db, const std::string& source, std::int64_t revision) {
    audit(db, kRestore, "", "", {{"message", source}});
    db.run("UPDATE audit_log SET id = id + ? WHERE id = ?", revision, contentRevision(db));
}

} // namespace es::store
