#include "services/galaxy/match_reports.hpp"

#include "galaxy/compile/compile.hpp"
#include "services/row_lookup.hpp"
#include "services/telemetry/report_parts.hpp"

#include <ranges>

namespace es::services {
namespace {

using analysis::append;
using analysis::Cells;
using analysis::meanOf;
using analysis::rateOf;
using OfSize = sim::MatchCounts::OfSize;

std::int64_t decidedIn(const OfSize& own) {
    return std::ranges::fold_left(own.seatWins, std::int64_t{0}, std::plus());
}

Cells sizeRow(const galaxy::SizeDef& size, const OfSize& own) {
    std::int64_t matches = 0;
    std::int64_t cycles = 0;
    std::int64_t within = 0;
    for (const auto& [length, count] : own.lengths) {
        matches += count;
        cycles += length * count;
        within += length >= size.shortest && length <= size.longest ? count : 0;
    }
    Cells row{size.label.id,
              matches,
              matches - decidedIn(own),
              meanOf(cycles, matches),
              own.lengths.begin()->first,
              own.lengths.rbegin()->first,
              fmt::format("{} to {}", size.shortest, size.longest)};
    append(row, rateOf(within, matches));
    return row;
}

void addLengths(Table& table, const galaxy::SizeDef& size, const OfSize& own) {
    std::map<int, std::int64_t> steps;
    for (const auto& [length, count] : own.lengths) {
        steps[length / kLengthStep * kLengthStep] += count;
    }
    for (const auto& [from, count] : steps) {
        table.rows.push_back({size.label.id, from, count});
    }
}

} // namespace

sim::Contest contestOf(const content::Tables& tables, const SimulationRequest& request) {
    sim::Contest contest{galaxy::compile(tables)};
    const galaxy::Content& content = *contest.content;
    contest.sizes = oneOrAll(content.sizes, request.sizeId, "size");
    if (!request.aiIds.empty()) {
        contest.lineUps.emplace_back(std::from_range,
                                     request.aiIds | std::views::transform([&](const std::string& id) {
                                         return lookUp(content.ais, id, "AI").value_or(0);
                                     }));
        return contest;
    }
    for (int ai = 0; ai < std::ssize(content.ais); ++ai) {
        contest.lineUps.push_back({ai});
        if (ai > 0) {
            contest.lineUps.push_back({ai, ai - 1});
        }
    }
    return contest;
}

SimulationReport reportOf(const sim::Contest& contest, const sim::MatchCounts& counts) {
    const galaxy::Content& content = *contest.content;
    Table sizes{{"sizeId", "matches", "draws", "meanCycles", "fewestCycles", "mostCycles", "window",
                 "inWindowRate", "inWindowRateLow", "inWindowRateHigh"}};
    Table seats{{"sizeId", "seat", "wins", "evenRate", "winRate", "winRateLow", "winRateHigh"}};
    Table difficulties{
        {"sizeId", "aiId", "againstId", "wins", "losses", "winRate", "winRateLow", "winRateHigh"}};
    Table lengths{{"sizeId", "fromCycle", "matches"}};
    for (const auto& [place, own] : counts.sizes) {
        const galaxy::SizeDef& size = content.sizes[place];
        sizes.rows.push_back(sizeRow(size, own));
        for (int seat = 0; seat < size.players; ++seat) {
            append(seats.rows.emplace_back(
                       Cells{size.label.id, seat + 1, own.seatWins[seat], 1.0 / size.players}),
                   rateOf(own.seatWins[seat], decidedIn(own)));
        }
        for (const auto& [ais, wins] : own.meetings) {
            append(difficulties.rows.emplace_back(Cells{size.label.id, content.ais[ais.first].label.id,
                                                        content.ais[ais.second].label.id, wins.first,
                                                        wins.second}),
                   rateOf(wins.first, wins.first + wins.second));
        }
        addLengths(lengths, size, own);
    }
    return {
        .all = counts.result.all,
        .seconds = counts.result.seconds,
        .tables = {{"sizes", sizes}, {"seats", seats}, {"difficulties", difficulties}, {"lengths", lengths}}};
}

} // namespace es::services
