// Events in files, one to a line.
#pragma once

#include "telemetry/writer.hpp"

#include <QFile>
#include <QSaveFile>

namespace es::services {

inline constexpr qint64 kMaxLineBytes = 256 << 10;

/// Reads a file of any length, a batch at a time. Empty lines are passed over.
class EventReader {
public:
    /// Gets the number of a line that is skipped, and the cause.
    using Skipped = std::function<void(std::int64_t, const std::string&)>;

    /// Throws an Error if the file cannot be opened.
    EventReader(const std::string& path, Skipped skipped);

    /// Empty at the end.
    std::vector<telemetry::Event> next();
    [[nodiscard]] qint64 bytesRead() const { return bytesRead_; }

private:
    struct Line {
        std::int64_t number = 0;
        std::string text;
        std::string fault;
    };

    std::vector<Line> readLines();
    /// Empty at the end. A line that is too long comes in parts.
    std::string_view readLine();

    QFile file_;
    Skipped skipped_;
    std::string buffer_;
    std::int64_t line_ = 0;
    qint64 bytesRead_ = 0;
};

/// The file is replaced whole by `commit`, or not at all.
class FileWriter final : public telemetry::Writer {
public:
    explicit FileWriter(const std::string& path);

    void write(std::span<const telemetry::Event> events) override;
    void commit();

private:
    std::unique_ptr<QSaveFile> file_;
};

/// Adds to a file for each day, such as 2027-01-31.ndjson.
class FolderWriter final : public telemetry::Writer {
public:
    explicit FolderWriter(std::string folder) : folder_(std::move(folder)) {}

    void write(std::span<const telemetry::Event> events) override;

private:
    std::string folder_;
};

} // namespace es::services
