// Whole files in and out. Failures throw an Error that names the file, and no database is ever replaced.
#pragma once

#include <QFile>
#include <QSaveFile>

#include <map>
#include <memory>
#include <string>

namespace es::services {

inline constexpr std::int64_t kMaxFileBytes = std::int64_t{32} << 20;

std::string readFile(const std::string& path);

/// The file is replaced whole, or not at all.
void writeFile(const std::string& path, const std::string& text);

/// The same for a secret: only this user can read it.
void writePrivateFile(const std::string& path, const std::string& text);

/// No file is replaced until all have been written.
void writeFiles(const std::map<std::string, std::string>& textOfPath);

/// With the byte-order mark without which some spreadsheets misread what is not ASCII.
std::string forSpreadsheets(const std::string& text);

// The steps of those, for files that are too large to hold.
void openToRead(QFile& file);
std::unique_ptr<QSaveFile> openReplacement(const std::string& path);
void writeAll(QFileDevice& file, std::string_view text);
void commit(QSaveFile& file);

void makeFolder(const std::string& path);

} // namespace es::services
