// The reports that add up what happened within runs.
#include "services/telemetry/report_parts.hpp"

#include "telemetry/lift.hpp"

namespace es::services::analysis {
namespace {

using store::TalliedRun;
using store::Tally;
using telemetry::Score;
using telemetry::Stratum;
using telemetry::Topic;

/// Floors that count as one stage of a run.
constexpr int kStageFloors = 5;

/// The `Sums` of each name that occurs. Calls `add(sums, tally, run, first)` for each tally; `first` if its
/// run has had none of that name yet.
template <class Sums, class Add>
std::map<std::string, Sums> sumsByName(const RunSet& runs, Topic topic, const Add& add) {
    struct Entry {
        std::int64_t lastRun = 0;
        Sums sums;
    };
    std::vector<Entry> entries(runs.names().size());
    runs.readTallies(topic, [&](const TalliedRun& run) {
        for (const Tally& tally : run.tallies) {
            Entry& entry = entries.at(tally.name);
            add(entry.sums, tally, run, std::exchange(entry.lastRun, run.id) != run.id);
        }
    });
    std::map<std::string, Sums> named;
    for (std::size_t name = 0; name < entries.size(); ++name) {
        if (entries[name].lastRun != 0) {
            named.emplace(runs.names()[name], std::move(entries[name].sums));
        }
    }
    return named;
}

/// A name as the cells of `count` key columns.
Cells keyCells(const std::string& name, std::size_t count) {
    const std::size_t cut = name.find(telemetry::kNameSeparator);
    return count == 1 ? Cells{name} : Cells{name.substr(0, cut), name.substr(cut + 1)};
}

void highestFirst(Table& table, std::string_view column) {
    const auto place = std::ranges::find(table.columns, column) - table.columns.begin();
    std::ranges::stable_sort(table.rows, [&](const Cells& a, const Cells& b) { return a[place] > b[place]; });
}

template <class T>
T& grownTo(std::vector<T>& list, std::size_t place) {
    if (place >= list.size()) {
        list.resize(place + 1);
    }
    return list[place];
}

std::int64_t runsBegun(const RunSet& runs) {
    return runs.groups({}).front().outcomes.begun();
}

} // namespace

Table deaths(const RunSet& runs) {
    struct Sums {
        std::int64_t fights = 0;
        std::int64_t hpLost = 0;
        std::int64_t turns = 0;
        std::int64_t deaths = 0;
    };
    std::map<std::string, Sums> encounters = sumsByName<Sums>(
        runs, Topic::Fights, [](Sums& sums, const Tally& fight, const TalliedRun& /*run*/, bool /*first*/) {
            ++sums.fights;
            sums.hpLost += fight.amount;
            sums.turns += fight.detail;
        });
    for (const store::RunGroup& group : runs.groups({store::RunKey::KilledBy})) {
        if (const std::int64_t fallen = deathsIn(group, 0); fallen > 0) {
            encounters[group.key[0]].deaths = fallen;
        }
    }
    Table table{{"encounterId", "deaths", "fights", "deathRate", "deathRateLow", "deathRateHigh",
                 "meanHpLost", "meanTurns"}};
    // The fights of the Abyss have no turns.
    const bool inTurns =
        std::ranges::any_of(encounters, [](const auto& each) { return each.second.turns > 0; });
    for (const auto& [id, sums] : encounters) {
        Cells& row = table.rows.emplace_back(Cells{id, sums.deaths, sums.fights});
        // An event can kill without a fight.
        append(row, rateOf(sums.deaths, sums.fights));
        row.insert(row.end(),
                   {meanOf(sums.hpLost, sums.fights), inTurns ? meanOf(sums.turns, sums.fights) : Json()});
    }
    highestFirst(table, "meanHpLost");
    highestFirst(table, "deaths");
    return table;
}

Table picks(const RunSet& runs, Topic topic, std::vector<std::string> keys) {
    struct Sums {
        std::int64_t offered = 0;
        std::int64_t picked = 0;
        std::int64_t otherwise = 0;
        std::int64_t lastOfferedTo = 0;
        std::vector<Stratum> stages;
    };
    const auto add = [](Sums& sums, const Tally& tally, const TalliedRun& run, bool /*first*/) {
        if (tally.amount == 0) {
            ++sums.otherwise;
            return;
        }
        ++sums.offered;
        sums.picked += tally.detail;
        // Only the first offer sorts a run into a side: to meet a later one, it had to survive.
        if (std::exchange(sums.lastOfferedTo, run.id) != run.id && (run.won || run.lost)) {
            Stratum& stage = grownTo(sums.stages, tally.floor / kStageFloors);
            (tally.detail > 0 ? stage.with : stage.without).count(run.won);
        }
    };
    const std::size_t keyCount = keys.size();
    Table table{std::move(keys)};
    table.columns.insert(table.columns.end(),
                         {"offered", "picked", "pickRate", "pickRateLow", "pickRateHigh", "lift", "liftLow",
                          "liftHigh", "pickersCompared", "passersCompared", "withoutChoice"});
    for (const auto& [name, sums] : sumsByName<Sums>(runs, topic, add)) {
        Cells& row = table.rows.emplace_back(keyCells(name, keyCount));
        const telemetry::Lift lift = liftOf(sums.stages);
        row.insert(row.end(), {sums.offered, sums.picked});
        append(row, rateOf(sums.picked, sums.offered));
        append(row, lift.change);
        row.insert(row.end(), {lift.with, lift.without, sums.otherwise});
    }
    if (keyCount == 1) {
        highestFirst(table, "offered");
    }
    return table;
}

Table relics(const RunSet& runs) {
    struct Sums {
        std::int64_t runs = 0;
        std::int64_t floors = 0;
        Score decided;
        std::vector<Score> pastFloor; ///< By the floor on which it was gained.
    };
    const auto add = [](Sums& sums, const Tally& gain, const TalliedRun& run, bool first) {
        sums.runs += first ? 1 : 0;
        sums.floors += first ? gain.floor : 0;
        if (first && (run.won || run.lost)) {
            sums.decided.count(run.won);
        }
        if (first && (run.won || (run.lost && std::cmp_greater(run.floor, gain.floor)))) {
            grownTo(sums.pastFloor, gain.floor).count(run.won);
        }
    };
    std::int64_t wins = 0;
    std::vector<std::int64_t> lostAfter(telemetry::kMaxFloor + 1);
    for (const store::RunGroup& group : runs.groups({store::RunKey::Floor})) {
        wins += group.outcomes.wins;
        for (int floor = group.key[0].get<int>() - 1; floor >= 0; --floor) {
            lostAfter[floor] += group.outcomes.losses;
        }
    }
    Table table{{"relicId", "held", "wins", "losses", "winRate", "winRateLow", "winRateHigh",
                 "meanFloorGained", "lift", "liftLow", "liftHigh"}};
    for (const auto& [name, sums] : sumsByName<Sums>(runs, Topic::Relics, add)) {
        std::vector<Stratum> floors;
        floors.reserve(sums.pastFloor.size());
        for (const Score& with : sums.pastFloor) {
            floors.push_back({with, {wins - with.wins, wins + lostAfter.at(floors.size()) - with.runs}});
        }
        Cells& row = table.rows.emplace_back(
            Cells{name, sums.runs, sums.decided.wins, sums.decided.runs - sums.decided.wins});
        append(row, rateOf(sums.decided.wins, sums.decided.runs));
        row.emplace_back(meanOf(sums.floors, sums.runs));
        append(row, liftOf(floors).change);
    }
    highestFirst(table, "held");
    return table;
}

Table gold(const RunSet& runs) {
    struct Sums {
        std::int64_t times = 0;
        std::int64_t gained = 0;
        std::int64_t spent = 0;
    };
    const auto add = [](Sums& sums, const Tally& change, const TalliedRun& /*run*/, bool /*first*/) {
        ++sums.times;
        (change.amount > 0 ? sums.gained : sums.spent) += std::abs(change.amount);
    };
    const std::int64_t begun = runsBegun(runs);
    Table table{{"reason", "times", "gained", "spent", "meanGained", "meanSpent"}};
    for (const auto& [name, sums] : sumsByName<Sums>(runs, Topic::Gold, add)) {
        table.rows.push_back({name, sums.times, sums.gained, sums.spent, meanOf(sums.gained, begun),
                              meanOf(sums.spent, begun)});
    }
    highestFirst(table, "spent");
    highestFirst(table, "gained");
    return table;
}

Table errors(const RunSet& runs) {
    struct Sums {
        std::int64_t times = 0;
        std::int64_t runs = 0;
    };
    const auto add = [](Sums& sums, const Tally& /*error*/, const TalliedRun& /*run*/, bool first) {
        ++sums.times;
        sums.runs += first ? 1 : 0;
    };
    const std::int64_t begun = runsBegun(runs);
    Table table{{"code", "subject", "times", "runsHit", "begun", "hitRate", "hitRateLow", "hitRateHigh"}};
    for (const auto& [name, sums] : sumsByName<Sums>(runs, Topic::Errors, add)) {
        Cells& row = table.rows.emplace_back(keyCells(name, 2));
        row.insert(row.end(), {sums.times, sums.runs, begun});
        append(row, rateOf(sums.runs, begun));
    }
    highestFirst(table, "times");
    return table;
}

} // namespace es::services::analysis
