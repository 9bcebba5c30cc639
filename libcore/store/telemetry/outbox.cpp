#include "store/telemetry/outbox.hpp"

#include "store/database.hpp"

namespace es::store {

void Outbox::write(std::span<const telemetry::Event> events) {
    db_.write([&] {
        std::int64_t place = db_.scalar("SELECT MAX(place) FROM telemetry_outbox WHERE writer = ?", writer_);
        Rows insert = db_.prepare("INSERT INTO telemetry_outbox VALUES (?, ?, ?)");
        for (const telemetry::Event& event : events) {
            insert.run(writer_, ++place, lineOf(event));
        }
        db_.run("DELETE FROM telemetry_outbox WHERE writer = ? AND place <= ?", writer_, place - kMaxWaiting);
    });
}

std::size_t Outbox::deliver(telemetry::Writer& writer) {
    std::vector<std::pair<std::int64_t, std::string>> lines;
    std::vector<telemetry::Event> events;
    for (Rows rows = db_.run(
             "SELECT place, line FROM telemetry_outbox WHERE writer = ? ORDER BY place LIMIT 2000", writer_);
         rows.next();) {
        lines.emplace_back(rows.wide(0), rows.text(1));
        events.push_back(telemetry::parseLine(lines.back().second));
    }
    if (events.empty()) {
        return 0;
    }
    writer.write(events);
    db_.write([&] {
        // Another program may have emptied the box meanwhile, and given the places to newer events.
        Rows forget = db_.prepare("DELETE FROM telemetry_outbox WHERE writer = ? AND place = ? AND line = ?");
        for (const auto& [place, line] : lines) {
            forget.run(writer_, place, line);
        }
    });
    return events.size();
}

std::int64_t Outbox::waiting() const {
    return db_.scalar("SELECT COUNT(*) FROM telemetry_outbox WHERE writer = ?", writer_);
}

void Outbox::clear() {
    db_.run("DELETE FROM telemetry_outbox WHERE writer = ?", writer_);
}

} // namespace es::store
