#include "services/telemetry/reports.hpp"

#include "base/text.hpp"
#include "content/problem.hpp"
#include "services/telemetry/report_parts.hpp"
#include "store/database.hpp"
#include "telemetry/lift.hpp"

namespace es::services {
namespace {

using store::RunKey;
using telemetry::Topic;

constexpr analysis::Key kByClass{RunKey::Class, "classId"};
constexpr analysis::Key kByFaction{RunKey::Faction, "factionId"};
constexpr analysis::Key kBySize{RunKey::Faction, "sizeId"};

TelemetryReport winRates(std::string name, std::string about, const std::vector<analysis::Key>& keys,
                         const char* meanColumn = "meanFloor") {
    return {std::move(name),
            std::move(about),
            keys.size(),
            "winRate",
            {"wins", "losses"},
            {},
            std::bind_back(analysis::outcomesBy, keys, meanColumn)};
}

TelemetryReport pickRates(std::string name, std::string about, Topic topic,
                          const std::vector<std::string>& keys) {
    return {std::move(name),
            std::move(about),
            keys.size(),
            "pickRate",
            {"offered"},
            topic,
            std::bind_back(analysis::picks, topic, keys)};
}

TelemetryReport onlyFor(const char* mode, TelemetryReport report) {
    report.modes = {mode};
    return report;
}

TelemetryReport forHeroes(TelemetryReport report) {
    report.modes = {"spire", "abyss"};
    return report;
}

std::int64_t sampleOf(const TelemetryReport& report, const Table& table, std::size_t row) {
    std::int64_t sample = 0;
    for (const std::string& column : report.sample) {
        sample += table.at(row, column).get<std::int64_t>();
    }
    return sample;
}

/// What is known of one row in one of two tables.
struct Side {
    std::int64_t sample = 0;
    Json value;
    std::optional<Rate> rate;
};

} // namespace

const std::vector<TelemetryReport>& telemetryReports() {
    static const std::vector<TelemetryReport> reports{
        winRates("summary", "How runs ended", {}),
        forHeroes(winRates("classes", "Win rate by class", {kByClass})),
        onlyFor("spire", winRates("factions", "Win rate by faction", {kByFaction})),
        onlyFor("spire", winRates("pairs", "Win rate by class and faction", {kByClass, kByFaction})),
        onlyFor("spire", winRates("tiers", "Win rate by difficulty tier", {{RunKey::Tier, "tier"}})),
        onlyFor("galaxy", winRates("sizes", "Match length and win rate by size", {kBySize}, "meanCycles")),
        onlyFor("galaxy", {"lengths",
                           "How many matches last this long, counted once for each seat",
                           1,
                           "reachRate",
                           {"runs"},
                           {},
                           analysis::lengths}),
        onlyFor("galaxy", winRates("seats", "Win rate by size and seat", {kBySize, {RunKey::Class, "seat"}},
                                   "meanCycles")),
        onlyFor("galaxy",
                winRates("difficulties",
                         "Win rate by the rank of an AI or, for a player, of the hardest that they faced",
                         {{RunKey::Tier, "difficulty"}}, "meanCycles")),
        {"versions",
         "Win rate by version, and the change from the one before among runs of the same tier, class and "
         "source",
         1,
         "winRate",
         {"wins", "losses"},
         {},
         analysis::versions},
        {"days",
         "Runs by the day they began, with what was published",
         1,
         "winRate",
         {"wins", "losses"},
         {},
         analysis::days},
        forHeroes(
            {"deaths", "Deaths and HP lost by encounter", 1, "deathRate", {"fights"}, {}, analysis::deaths}),
        onlyFor(
            "abyss",
            {"depths", "How many descents reach each depth", 1, "reachRate", {"runs"}, {}, analysis::depths}),
        onlyFor("abyss",
                pickRates("boons", "How often each boon is picked, and what that does to the win rate",
                          Topic::Cards, {"boonId"})),
        onlyFor("spire", {"survival",
                          "Runs still alive after each floor",
                          1,
                          "survivalRate",
                          {"runs"},
                          {},
                          analysis::survival}),
        onlyFor("spire",
                pickRates("cards", "How often each card is picked, and what that does to the win rate",
                          Topic::Cards, {"cardId"})),
        forHeroes({"relics",
                   "Win rate with each relic",
                   1,
                   "winRate",
                   {"wins", "losses"},
                   Topic::Relics,
                   analysis::relics}),
        onlyFor("spire",
                pickRates("events", "What is chosen in each event", Topic::Choices, {"eventId", "choice"})),
        onlyFor("spire",
                pickRates("paths", "Which kind of node is chosen at a fork", Topic::Paths, {"nodeType"})),
        onlyFor("spire", {"gold",
                          "Where gold comes from and goes, in all and for a run",
                          1,
                          "meanGained",
                          {"times"},
                          Topic::Gold,
                          analysis::gold}),
        onlyFor("spire", {"tutorial",
                          "How far those who begin a tutorial get",
                          2,
                          "reachRate",
                          {"begun"},
                          {},
                          analysis::tutorial,
                          true}),
        {"errors", "What went wrong in play", 2, "hitRate", {"begun"}, Topic::Errors, analysis::errors},
    };
    return reports;
}

const TelemetryReport& telemetryReport(std::string_view name) {
    const auto found = std::ranges::find(telemetryReports(), name, &TelemetryReport::name);
    if (found == telemetryReports().end()) {
        fail("there is no report {}", content::quote(name));
    }
    return *found;
}

Table runReport(store::Database& db, const TelemetryReport& report, telemetry::Filter filter) {
    filter.tutorials = filter.tutorials || report.tutorials;
    Table table;
    db.read([&] { table = report.make(store::RunSet(db, filter)); });
    return table;
}

Table sideBySide(const TelemetryReport& report, const Table& own, const Table& other) {
    using analysis::Cells;
    const bool isRate = std::ranges::contains(own.columns, report.measure + "Low");
    std::vector<Cells> order;
    std::map<Cells, std::array<Side, 2>> sides;
    for (const Table* table : {&own, &other}) {
        for (std::size_t row = 0; row < table->rows.size(); ++row) {
            const auto [found, fresh] =
                sides.try_emplace(Cells(std::from_range, std::span(table->rows[row]).first(report.keys)));
            if (fresh) {
                order.push_back(found->first);
            }
            Side& side = found->second[table == &own ? 0 : 1];
            side = {sampleOf(report, *table, row), table->at(row, report.measure),
                    table->rateAt(row, report.measure)};
        }
    }
    Table both{{std::from_range, std::span(own.columns).first(report.keys)}};
    const std::string second = "other" + capitalised(report.measure);
    both.columns.append_range(
        isRate ? std::vector<std::string>{"sample", report.measure, report.measure + "Low",
                                          report.measure + "High", "otherSample", second, second + "Low",
                                          second + "High", "change", "changeLow", "changeHigh"}
               : std::vector<std::string>{"sample", report.measure, "otherSample", second});
    for (const Cells& key : order) {
        const std::array<Side, 2>& pair = sides.at(key);
        Cells& row = both.rows.emplace_back(key);
        for (const Side& side : pair) {
            row.emplace_back(side.sample);
            isRate ? analysis::append(row, side.rate) : row.push_back(side.value);
        }
        if (isRate) {
            analysis::append(row, pair[0].rate && pair[1].rate
                                      ? std::optional(telemetry::difference(*pair[0].rate, *pair[1].rate))
                                      : std::nullopt);
        }
    }
    return both;
}

std::string snapshotNamed(store::Database& db, const std::string& text) {
    constexpr std::size_t kLongestNumber = 5;
    const bool number = text.size() <= kLongestNumber && parseUnsigned(text);
    if (number) {
        return store::snapshotInfo(db, std::stoi(text)).hash;
    }
    std::vector<std::string> known = store::telemetryFacets(db).snapshots;
    std::erase_if(known, [&](const std::string& hash) { return !hash.starts_with(text); });
    if (known.size() != 1 && !std::ranges::contains(known, text)) {
        fail("{} is neither a version's number nor the start of one recorded snapshot's hash",
             content::quote(text));
    }
    return known.front();
}

std::string versionLabel(const std::vector<store::SnapshotInfo>& published, const std::string& hash) {
    std::vector<std::string> numbers;
    for (const store::SnapshotInfo& info : published) {
        if (info.hash == hash) {
            numbers.push_back(std::to_string(info.version));
        }
    }
    return numbers.empty() ? QString::fromStdString(hash).left(12).toStdString() : join(numbers, ", ");
}

} // namespace es::services
