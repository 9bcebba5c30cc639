#include "services/files.hpp"

#include "base/error.hpp"

#include <QDir>
#include <QRegularExpression>

namespace es::services {

namespace {

void require(bool done, const QFileDevice& file) {
    if (!done) {
        fail("{}: {}", file.fileName().toStdString(), file.errorString().toStdString());
    }
}

/// Fills the file that is to take the place of `path`.
std::unique_ptr<QSaveFile> staged(const std::string& path, const std::string& text, bool secret = false) {
    std::unique_ptr<QSaveFile> file = openReplacement(path);
    require(!secret || file->setPermissions(QFile::ReadOwner | QFile::WriteOwner), *file);
    writeAll(*file, text);
    return file;
}

} // namespace

void openToRead(QFile& file) {
    // Closing any handle on an open database would drop this program's locks on it.
    static const QRegularExpression part("(-wal|-shm)?$");
    const QString real = QFileInfo(file).canonicalFilePath();
    if (!real.isEmpty() && QFileInfo::exists(real.left(real.indexOf(part)) + "-wal")) {
        fail("{}: this is a database, and was left as it is", file.fileName().toStdString());
    }
    require(file.open(QIODevice::ReadOnly), file);
}

std::unique_ptr<QSaveFile> openReplacement(const std::string& path) {
    if (QFile old(QString::fromStdString(path)); QFileInfo(old).isFile()) {
        openToRead(old);
        if (old.read(15) == "SQLite format 3") {
            fail("{}: this is a database, and was left as it is", path);
        }
    }
    auto file = std::make_unique<QSaveFile>(QString::fromStdString(path));
    require(file->open(QIODevice::WriteOnly), *file);
    return file;
}

void writeAll(QFileDevice& file, std::string_view text) {
    // Qt 6.4's `commit` does not notice that the last of the buffer found no room.
    const bool whole =
        file.write(text.data(), static_cast<qint64>(text.size())) == std::ssize(text) && file.flush();
    if (!whole && file.error() == QFileDevice::NoError) {
        fail("{}: No space left on device", file.fileName().toStdString());
    }
    require(whole, file);
}

void commit(QSaveFile& file) {
    require(file.commit(), file);
}

std::string readFile(const std::string& path) {
    QFile file(QString::fromStdString(path));
    openToRead(file);
    // A pipe has no size to ask for, so it is read up to the limit.
    const QByteArray bytes =
        file.read(file.isSequential() ? kMaxFileBytes + 1 : std::min<qint64>(file.size(), kMaxFileBytes + 1));
    if (bytes.size() > kMaxFileBytes) {
        fail("{}: the file is larger than the limit of {} MB", path, kMaxFileBytes >> 20);
    }
    return bytes.toStdString();
}

void writeFile(const std::string& path, const std::string& text) {
    commit(*staged(path, text));
}

void writeFiles(const std::map<std::string, std::string>& textOfPath) {
    std::vector<std::unique_ptr<QSaveFile>> files;
    files.reserve(textOfPath.size());
    for (const auto& [path, text] : textOfPath) {
        files.push_back(staged(path, text));
    }
    for (const std::unique_ptr<QSaveFile>& file : files) {
        commit(*file);
    }
}

void writePrivateFile(const std::string& path, const std::string& text) {
    commit(*staged(path, text, true));
}

std::string forSpreadsheets(const std::string& text) {
    const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    return ascii ? text : "\xEF\xBB\xBF" + text;
}

void makeFolder(const std::string& path) {
    if (!QDir().mkpath(QString::fromStdString(path))) {
        fail("{}: the folder cannot be created", path);
    }
}

} // namespace es::services
