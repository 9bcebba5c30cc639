#include "services/abyss/descent_reports.hpp"

#include "abyss/compile/compile.hpp"
#include "abyss/model/formulas.hpp"
#include "services/row_lookup.hpp"
#include "services/telemetry/report_parts.hpp"

#include <ranges>

namespace es::services {
namespace {

using analysis::append;
using analysis::Cells;
using analysis::meanOf;
using analysis::rateOf;
using sim::DescentCounts;
using sim::Party;

const std::string& classAt(const Party& party, std::size_t seat) {
    return party.content->classes[party.classes[seat]].label.id;
}

Table byClass(const Party& party, const DescentCounts& counts) {
    Table table{{"classId", "runs", "wins", "stalled", "winRate", "winRateLow", "winRateHigh", "meanDepth",
                 "meanMinutes"}};
    for (const sim::Totals& totals : counts.result.byPairing) {
        Cells& row = table.rows.emplace_back(
            Cells{classAt(party, table.rows.size()), totals.runs, totals.wins, totals.stalled()});
        append(row, rateOf(totals.wins, totals.wins + totals.losses));
        row.insert(row.end(), {meanOf(totals.floors, totals.runs), meanOf(totals.turns, 60 * totals.runs)});
    }
    return table;
}

Table byDepth(const DescentCounts& counts) {
    Table table{{"depth", "reached", "deaths", "reachRate", "reachRateLow", "reachRateHigh"}};
    std::int64_t reached = counts.result.all.runs;
    for (std::size_t depth = 1; depth < counts.endedOn.size(); reached -= counts.endedOn[depth++]) {
        append(table.rows.emplace_back(Cells{depth, reached, counts.result.lossesByFloor[depth]}),
               rateOf(reached, counts.result.all.runs));
    }
    return table;
}

Table byKiller(const Party& party, const DescentCounts& counts) {
    Table table{
        {"encounterId", "deaths", "fights", "deathRate", "deathRateLow", "deathRateHigh", "meanHpLost"}};
    for (std::size_t kind = 0; kind < party.content->kinds.size(); ++kind) {
        DescentCounts::Encounter sum;
        for (const auto& own : counts.encounters) {
            sum = {sum.fights + own[kind].fights, sum.deaths + own[kind].deaths,
                   sum.hpLost + own[kind].hpLost};
        }
        Cells& row =
            table.rows.emplace_back(Cells{party.content->kinds[kind].label.id, sum.deaths, sum.fights});
        append(row, rateOf(sum.deaths, sum.fights));
        row.emplace_back(meanOf(sum.hpLost, sum.fights));
    }
    std::ranges::stable_sort(table.rows, [](const Cells& a, const Cells& b) { return a[1] > b[1]; });
    return table;
}

Table byBoss(const Party& party, const DescentCounts& counts) {
    Table table{{"bossId", "classId", "fights", "lastPhases", "kills", "killRate", "killRateLow",
                 "killRateHigh", "meanSeconds", "meanHpLost"}};
    for (int depth = 1; depth <= party.content->lastDepth; ++depth) {
        const std::optional<int> boss = party.content->bossAt(depth);
        for (std::size_t seat = 0; boss && seat < party.classes.size(); ++seat) {
            const DescentCounts::Encounter& own = counts.encounters[seat][*boss];
            Cells& row =
                table.rows.emplace_back(Cells{party.content->kinds[*boss].label.id, classAt(party, seat),
                                              own.fights, own.lastPhases, own.kills});
            append(row, rateOf(own.kills, own.fights));
            row.insert(row.end(),
                       {meanOf(own.killTicks, own.kills * abyss::kTickRate), meanOf(own.hpLost, own.fights)});
        }
    }
    return table;
}

Table byBoon(const Party& party, const DescentCounts& counts) {
    Table table{
        {"boonId", "offered", "picked", "pickRate", "takenEarly", "winRate", "winRateLow", "winRateHigh"}};
    for (const auto& [boon, own] : std::views::zip(party.content->boons, counts.boons)) {
        append(table.rows.emplace_back(Cells{boon.label.id, own.offered, own.picked,
                                             meanOf(own.picked, own.offered), own.earlyRuns}),
               rateOf(own.earlyWins, own.earlyRuns));
    }
    return table;
}

} // namespace

Party partyOf(const content::Tables& tables, const std::string& classId) {
    return partyOf(abyss::compile(tables), classId);
}

Party partyOf(std::shared_ptr<const abyss::Content> content, const std::string& classId) {
    std::vector<int> classes = oneOrAll(content->classes, classId, "class");
    return {std::move(content), std::move(classes)};
}

std::pair<Party, Party> rivalParties(std::shared_ptr<const abyss::Content> base, Party changed) {
    Party before{std::move(base)};
    for (const int place : std::exchange(changed.classes, {})) {
        if (const auto same = findRow(before.content->classes, changed.content->classes[place].label.id)) {
            before.classes.push_back(*same);
            changed.classes.push_back(place);
        }
    }
    if (before.classes.empty()) {
        fail("the two versions have no class in common to compare");
    }
    return {std::move(before), std::move(changed)};
}

SimulationReport reportOf(const Party& party, const DescentCounts& counts) {
    SimulationReport report = reportOf(counts.result);
    for (const sim::Totals& totals : counts.result.byPairing) {
        report.combos.push_back({classAt(party, report.combos.size()), "", totals});
    }
    return report;
}

Table reportFrom(const Party& party, const DescentCounts& counts, std::string_view name) {
    if (name == "classes") {
        return byClass(party, counts);
    }
    if (name == "depths") {
        return byDepth(counts);
    }
    if (name == "deaths") {
        return byKiller(party, counts);
    }
    return name == "bosses" ? byBoss(party, counts) : byBoon(party, counts);
}

Comparison compareDescents(const content::Tables& base, const content::Tables& changed,
                           const SimulationRequest& request, sim::Progress& progress) {
    return compareParty(base, partyOf(changed, request.classId), request.batch, progress, {});
}

Comparison compareParty(const content::Tables& base, const Party& changed, const sim::Batch& batch,
                        sim::Progress& progress, sim::KnownWins changedWins) {
    const auto [before, after] = rivalParties(abyss::compile(base), changed);
    // With a class left out, the runs go round the others differently.
    const sim::KnownWins known = after.classes == changed.classes ? changedWins : sim::KnownWins();
    Comparison comparison{{}, changes({"classId"})};
    for (const sim::Paired& paired : sim::compareDescents(before, after, batch, progress, {}, known)) {
        comparison.all += paired;
        addChange(comparison.pairs, {classAt(after, comparison.pairs.rows.size())}, paired);
    }
    return comparison;
}

} // namespace es::services
