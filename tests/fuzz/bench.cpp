#include "fuzz/readers.hpp"

#include "services/exchange.hpp"
#include "services/files.hpp"
#include "services/mode.hpp"
#include "services/modes.hpp"
#include "services/workspace.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace es::fuzz {

const std::map<std::string, Reader>& readers() {
    static const std::map<std::string, Reader> all{
        {"content", contentReader()}, {"csv", sheetReader()},     {"scenario", scenarioReader()},
        {"telemetry", eventReader()}, {"run", runReader()},       {"descent", descentReader()},
        {"match", matchReader()},     {"replay", replayReader()}, {"code", codeReader()},
        {"request", requestReader()}};
    return all;
}

Bench& Bench::shared() {
    static Bench bench;
    return bench;
}

Bench::Bench() {
    cardGame = services::readContent("tests/game-content").tables;
    const Json extras = Json::parse(services::readFile("tests/fixtures/extras.json"));
    for (const auto& [table, rows] : extras.items()) {
        for (const Json& row : rows) {
            cardGame.put(table, row["id"], row);
        }
    }
    tables = cardGame;
    const content::Tables shipped = services::shippedContent();
    for (const auto& [table, rows] : shipped.all()) {
        for (const auto& [id, row] : rows) {
            if (services::modeOfTable(table) != services::Mode::Spire) {
                tables.put(table, id, row);
            }
        }
    }
    compiled = services::compiled(tables);
    db = services::connectTo(folder.filePath("bench.db").toStdString());
    services::receiveRelease(*db, tables);
}

std::string Bench::fileWith(const std::string& name, std::string_view bytes) const {
    std::string path = folder.path().toStdString() + "/" + name;
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

std::string firstLine(std::string_view& input) {
    std::string line(input.substr(0, input.find('\n')));
    input.remove_prefix(std::min(line.size() + 1, input.size()));
    return line;
}

void unwritten(store::Database& db, const std::function<void()>& work) {
    struct Done : std::exception {};
    try {
        db.write([&] {
            work();
            throw Done();
        });
    } catch (const Done&) {
        return;
    }
}

} // namespace es::fuzz
