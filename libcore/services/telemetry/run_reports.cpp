// The reports that need only how each run began and ended.
#include "services/telemetry/report_parts.hpp"

#include "services/galaxy/match_reports.hpp"
#include "services/telemetry/reports.hpp"
#include "store/snapshots.hpp"
#include "telemetry/lift.hpp"

#include <ranges>

namespace es::services::analysis {
namespace {

using store::RunGroup;
using store::RunKey;
using telemetry::Outcomes;

Table outcomeTable(std::vector<std::string> keys) {
    keys.insert(keys.end(), {"runs", "wins", "losses", "abandoned", "unfinished", "winRate", "winRateLow",
                             "winRateHigh", "meanFloor"});
    return {std::move(keys)};
}

Cells outcomeRow(Cells row, const Outcomes& outcomes) {
    row.insert(row.end(),
               {outcomes.ended(), outcomes.wins, outcomes.losses, outcomes.abandoned, outcomes.open});
    append(row, rateOf(outcomes.wins, outcomes.decided()));
    row.emplace_back(meanOf(outcomes.floors, outcomes.ended()));
    return row;
}

/// A version's results by who played, on which tier and with which class.
using Mix = std::map<Cells, telemetry::Score>;

/// Like with like, so that a change in who plays does not pass for a change in the game.
std::optional<Rate> changeBetween(const Mix& before, const Mix& after) {
    std::vector<telemetry::Stratum> strata;
    for (const auto& [who, score] : after) {
        if (const auto earlier = before.find(who); earlier != before.end()) {
            strata.push_back({score, earlier->second});
        }
    }
    return liftOf(strata).change;
}

} // namespace

Table outcomesBy(const RunSet& runs, const std::vector<Key>& keys, const char* meanColumn) {
    Table table = outcomeTable({std::from_range, keys | std::views::transform(&Key::column)});
    table.columns.back() = meanColumn;
    for (const RunGroup& group : runs.groups({std::from_range, keys | std::views::transform(&Key::key)})) {
        table.rows.push_back(outcomeRow(group.key, group.outcomes));
    }
    return table;
}

Table lengths(const RunSet& runs) {
    std::map<int, std::int64_t> bySteps;
    std::int64_t decided = 0;
    for (const RunGroup& group : runs.groups({RunKey::Floor})) {
        bySteps[group.key[0].get<int>() / kLengthStep * kLengthStep] += group.outcomes.decided();
        decided += group.outcomes.decided();
    }
    Table table{{"fromCycle", "runs", "reached", "ended", "reachRate", "reachRateLow", "reachRateHigh"}};
    int from = 0;
    for (std::int64_t reached = decided; reached > 0; from += kLengthStep) {
        append(table.rows.emplace_back(Cells{from, decided, reached, bySteps[from]}),
               rateOf(reached, decided));
        reached -= bySteps[from];
    }
    return table;
}

Table versions(const RunSet& runs) {
    const std::vector<store::SnapshotInfo> published = store::listSnapshots(runs.db());
    std::map<std::string, int> newest;
    for (const store::SnapshotInfo& info : published) {
        newest[info.hash] = info.version;
    }
    std::vector<RunGroup> groups = runs.groups({RunKey::Snapshot});
    // Content that was never published here comes first, so the last row is about the last publish.
    std::ranges::sort(groups, {}, [&](const RunGroup& group) {
        return std::pair(newest[group.key[0]], group.firstMinute);
    });
    Table table = outcomeTable({"version"});
    table.columns.insert(table.columns.end(), {"change", "changeLow", "changeHigh", "snapshot"});
    std::map<Json, Mix> mixes;
    for (const RunGroup& group :
         runs.groups({RunKey::Snapshot, RunKey::Source, RunKey::Tier, RunKey::Class})) {
        mixes[group.key[0]][Cells(group.key.begin() + 1, group.key.end())] = {group.outcomes.wins,
                                                                              group.outcomes.decided()};
    }
    const Mix* before = nullptr;
    for (const auto& [key, outcomes, firstMinute] : groups) {
        Cells& row = table.rows.emplace_back(outcomeRow({versionLabel(published, key[0])}, outcomes));
        const Mix* mix = outcomes.decided() > 0 && newest[key[0]] > 0 ? &mixes.at(key[0]) : nullptr;
        append(row, mix != nullptr && before != nullptr ? changeBetween(*before, *mix) : std::nullopt);
        row.emplace_back(key[0]);
        before = mix != nullptr ? mix : before;
    }
    return table;
}

Table days(const RunSet& runs) {
    std::map<std::string, std::pair<Outcomes, std::string>> byDay;
    for (const RunGroup& group : runs.groups({RunKey::Day})) {
        byDay[group.key[0]].first = group.outcomes;
    }
    for (const store::SnapshotInfo& info : store::listSnapshots(runs.db())) {
        const std::string day = info.time.substr(0, info.time.find('T'));
        if (!byDay.empty() && day >= byDay.begin()->first && day <= byDay.rbegin()->first) {
            std::string& numbers = byDay[day].second;
            numbers += (numbers.empty() ? "" : ", ") + std::to_string(info.version);
        }
    }
    Table table = outcomeTable({"day"});
    table.columns.emplace_back("published");
    for (const auto& [day, what] : byDay) {
        table.rows.emplace_back(outcomeRow({day}, what.first)).emplace_back(what.second);
    }
    return table;
}

Table survival(const RunSet& runs) {
    std::vector<std::int64_t> deathsOn;
    std::int64_t decided = 0;
    for (const RunGroup& group : runs.groups({RunKey::Floor})) {
        if (group.outcomes.decided() > 0) {
            deathsOn.resize(group.key[0].get<std::size_t>() + 1);
            deathsOn.back() = group.outcomes.losses;
            decided += group.outcomes.decided();
        }
    }
    Table table{{"floor", "runs", "deaths", "alive", "survivalRate", "survivalRateLow", "survivalRateHigh"}};
    std::int64_t alive = decided;
    for (std::size_t floor = 0; floor < deathsOn.size(); ++floor) {
        alive -= deathsOn[floor];
        if (floor > 0 || alive < decided) {
            append(table.rows.emplace_back(Cells{floor, decided, deathsOn[floor], alive}),
                   rateOf(alive, decided));
        }
    }
    return table;
}

Table depths(const RunSet& runs) {
    struct Ends {
        std::int64_t runs = 0;
        std::int64_t deaths = 0;
    };
    std::map<int, Ends> byDepth;
    std::int64_t ended = 0;
    for (const RunGroup& group : runs.groups({RunKey::Floor, RunKey::KilledBy})) {
        Ends& ends = byDepth[std::max(group.key[0].get<int>(), 1)];
        ends = {ends.runs + group.outcomes.ended(), ends.deaths + deathsIn(group, 1)};
        ended += group.outcomes.ended();
    }
    Table table{{"depth", "runs", "reached", "deaths", "reachRate", "reachRateLow", "reachRateHigh"}};
    int depth = 1;
    for (std::int64_t reached = ended; reached > 0; reached -= byDepth[depth++].runs) {
        append(table.rows.emplace_back(Cells{depth, ended, reached, byDepth[depth].deaths}),
               rateOf(reached, ended));
    }
    return table;
}

Table tutorial(const RunSet& runs) {
    const std::vector<RunGroup> groups = runs.groups({RunKey::Faction, RunKey::Floor});
    Table table{{"factionId", "step", "begun", "reached", "reachRate", "reachRateLow", "reachRateHigh"}};
    for (const auto faction : groups | std::views::chunk_by([](const RunGroup& a, const RunGroup& b) {
                                  return a.key[0] == b.key[0];
                              })) {
        std::vector<std::int64_t> stoppedOn(faction.back().key[1].get<std::size_t>() + 1);
        std::int64_t begun = 0;
        std::int64_t won = 0;
        for (const RunGroup& group : faction) {
            stoppedOn[group.key[1].get<std::size_t>()] = group.outcomes.begun();
            begun += group.outcomes.begun();
            won += group.outcomes.wins;
        }
        const auto addStep = [&](const std::string& step, std::int64_t reached) {
            append(table.rows.emplace_back(Cells{faction.front().key[0], step, begun, reached}),
                   rateOf(reached, begun));
        };
        std::int64_t reached = begun;
        for (std::size_t step = 1; step < stoppedOn.size(); ++step) {
            addStep(std::to_string(step), reached -= stoppedOn[step - 1]);
        }
        addStep(kTutorialWon, won);
    }
    return table;
}

} // namespace es::services::analysis
