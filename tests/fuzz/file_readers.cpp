// Content, spreadsheets, scenarios and events.
#include "fuzz/readers.hpp"

#include "content/exchange.hpp"
#include "content/sheet.hpp"
#include "content/validate.hpp"
#include "galaxy/model/content.hpp"
#include "services/exchange.hpp"
#include "services/files.hpp"
#include "services/mode.hpp"
#include "services/modes.hpp"
#include "services/telemetry/reports.hpp"
#include "services/telemetry/transfer.hpp"
#include "spire/scenario/runner.hpp"

#include <QDir>

#include <ranges>

namespace es::fuzz {
namespace {

/// Each table's name, and then a few of its rows at a time.
std::vector<std::string> tableSeeds(const auto& textOf) {
    std::vector<std::string> seeds;
    for (const auto& [table, rows] : Bench::shared().tables.all()) {
        for (const auto some : rows | std::views::chunk(3) | std::views::take(12)) {
            seeds.push_back(table + "\n" +
                            textOf(services::schema().table(table), content::Rows(std::from_range, some)));
        }
    }
    return seeds;
}

void playEachMode(const services::Compiled& compiled, services::Mode mode, std::uint64_t seed) {
    if (mode == services::Mode::Spire) {
        spire::Run run;
        start(run, *compiled.playable, {seed, static_cast<int>(seed % compiled.playable->pairings.size())},
              nullptr);
        playOnRun(run);
    } else if (mode == services::Mode::Abyss) {
        const auto descent = std::make_unique<abyss::Descent>();
        start(*descent, *compiled.abyss, {seed, static_cast<int>(seed % compiled.abyss->classes.size())},
              nullptr);
        playOnDescent(*descent);
    } else {
        const galaxy::Content& content = *compiled.galaxy;
        galaxy::Setup setup =
            setupOf(content, content.templates.at(seed % content.templates.size()), galaxy::Way{});
        setup.seed = seed;
        playOnMatch(start(content, setup));
    }
}

} // namespace

Reader contentReader() {
    return {[] { return tableSeeds(content::tableText); },
            [](std::string_view input) {
                const Bench& bench = Bench::shared();
                const std::string table = services::schema().table(firstLine(input)).name;
                const services::Mode mode = services::modeOfTable(table);
                const services::ContentFiles files =
                    services::readContent(bench.fileWith("rows.json", input), table);
                content::Tables tables = mode == services::Mode::Spire ? bench.cardGame : bench.tables;
                for (const auto& [id, row] : files.tables.rows(table)) {
                    tables.put(table, id, row);
                }
                const services::Checked checked = services::check(tables);
                content::throwIfAny(checked.problems);
                for (const std::string& id : files.tables.rows(table) | std::views::keys) {
                    std::ignore = checked.rowText(table, id);
                }
                playEachMode(checked, mode, input.size());
            }};
}

Reader sheetReader() {
    return {[] {
                return tableSeeds([](const content::TableSchema& table, const content::Rows& rows) {
                    return sheetText(table, rows, rows.size() == 3 ? ',' : ';');
                });
            },
            [](std::string_view input) {
                const content::TableSchema& table = services::schema().table(firstLine(input));
                content::Tables read;
                for (auto& [id, row] :
                     rowsFromSheet(table, input, Bench::shared().tables.rows(table.name), {})) {
                    read.put(table.name, id, std::move(row));
                }
                content::validateShape(services::schema(), read);
                std::ignore = read.canonical();
            }};
}

Reader scenarioReader() {
    return {
        [] {
            std::vector<std::string> seeds;
            for (const QFileInfo& file : QDir("tests/scenarios").entryInfoList({"*.json"})) {
                seeds.push_back(services::readFile(file.filePath().toStdString()));
            }
            return seeds;
        },
        [](std::string_view input) {
            std::ignore =
                runScenario(spire::readScenario(input, "fight.json", Bench::shared().cardGame)).state.dump();
        }};
}

Reader eventReader() {
    return {[] {
                const QStringList lines =
                    QString::fromStdString(services::readFile("tests/fixtures/release-0.1/events.ndjson"))
                        .split('\n');
                std::map<QString, std::string> byType;
                for (const QString& line : lines.mid(1)) {
                    byType[line.section(R"("type":")", 1).section('"', 0, 0)] =
                        (lines.first() + '\n' + line).toStdString();
                }
                return std::vector<std::string>(std::from_range, byType | std::views::values);
            },
            [](std::string_view input) {
                const Bench& bench = Bench::shared();
                unwritten(*bench.db, [&] {
                    sim::Progress progress;
                    services::importEvents(
                        *bench.db, bench.fileWith("events", input), [](auto&&...) {}, progress);
                    for (const services::TelemetryReport& report : services::telemetryReports()) {
                        std::ignore = toJson(runReport(*bench.db, report,
                                                       {.source = std::string(telemetry::kEveryone)}))
                                          .dump();
                    }
                });
            }};
}

} // namespace es::fuzz
