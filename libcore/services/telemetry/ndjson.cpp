#include "services/telemetry/ndjson.hpp"

#include "base/error.hpp"
#include "services/files.hpp"
#include "sim/parallel.hpp"

#include <ranges>

namespace es::services {
namespace {

/// As they are once they are read.
constexpr qint64 kBatchBytes = 16 << 20;
constexpr std::size_t kBatchLines = 25'000;

void requireFile(bool done, const QFileDevice& file) {
    if (!done) {
        fail("{}: {}", file.fileName().toStdString(), file.errorString().toStdString());
    }
}

void writeLines(QFileDevice& file, std::span<const telemetry::Event> events) {
    std::string text;
    for (const telemetry::Event& event : events) {
        text.append(lineOf(event)).push_back('\n');
    }
    writeAll(file, text);
}

} // namespace

EventReader::EventReader(const std::string& path, Skipped skipped)
    : file_(QString::fromStdString(path)), skipped_(std::move(skipped)), buffer_(kMaxLineBytes + 2, 0) {
    openToRead(file_);
}

std::string_view EventReader::readLine() {
    const qint64 size = std::max<qint64>(file_.readLine(buffer_.data(), std::ssize(buffer_)), 0);
    requireFile(file_.error() == QFileDevice::NoError, file_);
    bytesRead_ += size;
    return std::string_view(buffer_).substr(0, size);
}

std::vector<EventReader::Line> EventReader::readLines() {
    std::vector<Line> lines;
    for (qint64 bytes = 0; bytes < kBatchBytes && lines.size() < kBatchLines;) {
        std::string_view text = readLine();
        if (text.empty()) {
            break;
        }
        ++line_;
        if (std::ssize(text) > kMaxLineBytes && !text.ends_with('\n')) {
            while (!text.empty() && !text.ends_with('\n')) {
                text = readLine();
            }
            lines.push_back(
                {.number = line_,
                 .fault = fmt::format("it is longer than the limit of {} kB", kMaxLineBytes >> 10)});
        } else if (text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1); !text.empty()) {
            lines.push_back({line_, std::string(text)});
            // Each item of a list may become a note.
            bytes += std::ssize(text) + (std::ranges::count(text, ',') * qint64{sizeof(telemetry::Note)});
        }
    }
    return lines;
}

std::vector<telemetry::Event> EventReader::next() {
    std::vector<telemetry::Event> events;
    for (std::vector<Line> lines; events.empty() && !(lines = readLines()).empty();) {
        events.resize(lines.size());
        const auto parse = [&](int /*state*/, std::int64_t i) {
            try {
                if (lines[i].fault.empty()) {
                    events[i] = telemetry::parseLine(lines[i].text);
                }
            } catch (const Error& error) {
                lines[i].fault = error.what();
            }
        };
        sim::Progress unwatched;
        sim::inParallel(std::ssize(lines), 0, unwatched, [] { return 0; }, parse, [](int /*state*/) {});
        for (const Line& line : lines) {
            if (!line.fault.empty()) {
                skipped_(line.number, line.fault);
            }
        }
        std::erase_if(events, [](const telemetry::Event& event) { return event.runId.empty(); });
    }
    return events;
}

FileWriter::FileWriter(const std::string& path) : file_(openReplacement(path)) {
    if (QFile old(file_->fileName()); old.size() > 0) {
        openToRead(old);
        try {
            telemetry::parseLine(old.readLine(kMaxLineBytes).trimmed().toStdString());
        } catch (const Error&) {
            fail("{}: this file holds something other than events, and was left as it is", path);
        }
    }
}

void FileWriter::write(std::span<const telemetry::Event> events) {
    writeLines(*file_, events);
}

void FileWriter::commit() {
    services::commit(*file_);
}

void FolderWriter::write(std::span<const telemetry::Event> events) {
    makeFolder(folder_);
    const auto dayOf = [](const telemetry::Event& event) {
        return event.time.substr(0, event.time.find('T'));
    };
    for (const auto day :
         events | std::views::chunk_by([&](const auto& a, const auto& b) { return dayOf(a) == dayOf(b); })) {
        QFile file(QString::fromStdString(fmt::format("{}/{}.ndjson", folder_, dayOf(day.front()))));
        requireFile(file.open(QIODevice::ReadWrite | QIODevice::Append), file);
        // A write that was cut off must not spoil the next line too.
        if (file.size() > 0 && file.seek(file.size() - 1) && file.read(1) != "\n") {
            file.write("\n");
        }
        writeLines(file, day);
    }
}

} // namespace es::services
