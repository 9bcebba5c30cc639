#include "services/reports.hpp"

#include "base/text.hpp"
#include "content/problem.hpp"
#include "services/ids.hpp"

#include <map>
#include <utility>

namespace es::services {
namespace {

using namespace spire;
using Cells = std::vector<Json>;

Table winRates(std::vector<std::string> columns, const std::map<Cells, sim::Totals>& groups) {
    columns.insert(columns.end(),
                   {"runs", "wins", "stalled", "winRate", "winRateLow", "winRateHigh", "meanFloor"});
    Table table{std::move(columns)};
    for (const auto& [key, totals] : groups) {
        const Rate rate = totals.winRate();
        Cells& row = table.rows.emplace_back(key);
        row.insert(row.end(), {totals.runs, totals.wins, totals.stalled(), rate.value, rate.low, rate.high,
                               mean(totals.floors, totals.runs)});
    }
    return table;
}

Table byHero(const SimulationReport& report, std::string_view name) {
    std::map<Cells, sim::Totals> groups;
    for (const Combo& combo : report.combos) {
        Cells key;
        if (name != "factions") {
            key.emplace_back(combo.classId);
        }
        if (name != "classes") {
            key.emplace_back(combo.factionId);
        }
        groups[key] += combo.totals;
    }
    if (name == "pairs") {
        return winRates({"classId", "factionId"}, groups);
    }
    return winRates({name == "classes" ? "classId" : "factionId"}, groups);
}

Table byTier(const Playground& ground, sim::Batch batch, sim::Progress& progress) {
    std::map<Cells, sim::Totals> groups;
    for (int tier = 0; tier <= std::ssize(ground.content->difficulties) && !progress.cancelled; ++tier) {
        batch.difficulty = tier;
        groups[Cells(1, tier)] = sim::simulateRuns(*ground.content, ground.pairings, batch, progress).all;
    }
    return winRates({"tier"}, groups);
}

Table byFloor(const SimulationReport& report) {
    Table table{{"floor", "survivalRate"}};
    for (std::size_t floor = 1; floor < report.survival.size(); ++floor) {
        table.rows.push_back({floor, report.survival[floor]});
    }
    return table;
}

/// A row for each of `counts` that counted anything, from the highest figure in column `sortedBy` down.
template <class Name, class Row>
Table listed(std::vector<std::string> columns, const std::vector<sim::Counts<Name>>& counts,
             std::size_t sortedBy, const Row& rowOf) {
    Table table{std::move(columns)};
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (counts[i].values != sim::Counts<Name>().values) {
            table.rows.push_back(rowOf(i, counts[i]));
        }
    }
    std::ranges::stable_sort(table.rows,
                             [&](const Cells& a, const Cells& b) { return a[sortedBy] > b[sortedBy]; });
    return table;
}

Table byRow(const Content& content, const sim::Breakdown& counts, std::string_view name) {
    using enum sim::OfEncounter;
    if (name == "encounters") {
        return listed({"encounterId", "tier", "fights", "deaths", "deathRate", "meanHpLost", "meanTurns"},
                      counts.encounters, 4, [&](std::size_t i, const auto& own) {
                          return Cells{content.encounters[i].label.id,
                                       termOf(content.encounters[i].tier).id,
                                       own[Fights],
                                       own[Deaths],
                                       mean(own[Deaths], own[Fights]),
                                       mean(own[HpLost], own[Fights]),
                                       mean(own[Turns], own[Fights])};
                      });
    }
    if (name == "cards") {
        return listed({"cardId", "offered", "picked", "pickRate", "played"}, counts.cards, 3,
                      [&](std::size_t i, const auto& own) {
                          const std::int64_t offered = own[sim::OfCard::Offered];
                          const std::int64_t picked = own[sim::OfCard::Picked];
                          return Cells{content.cards[i].label.id, offered, picked, mean(picked, offered),
                                       own[sim::OfCard::Played]};
                      });
    }
    if (name == "relics") {
        return listed({"relicId", "held", "heldRate", "winsWhenHeld"}, counts.relics, 1,
                      [&](std::size_t i, const auto& own) {
                          return Cells{content.relics[i].label.id, own[sim::OfRelic::Held],
                                       mean(own[sim::OfRelic::Held], counts.result.all.runs),
                                       own[sim::OfRelic::Wins]};
                      });
    }
    return listed({"room", "meanGained", "meanSpent"}, counts.gold, 1, [&](std::size_t i, const auto& own) {
        return Cells{kTerms<Room>[i].id, mean(own[sim::OfRoom::Gained], counts.result.all.runs),
                     mean(own[sim::OfRoom::Spent], counts.result.all.runs)};
    });
}

template <class Def>
std::vector<sim::Gift> giftsOf(const std::vector<Def>& defs, Ware ware, const std::set<std::string>& ids) {
    std::vector<sim::Gift> gifts;
    gifts.reserve(ids.size());
    for (const std::string& id : ids) {
        gifts.push_back({ware, findRow(defs, id).value()});
    }
    for (std::size_t i = 0; ids.empty() && i < defs.size(); ++i) {
        if (defs[i].rarity != Rarity::Starter && defs[i].rarity != Rarity::Special) {
            gifts.push_back({ware, static_cast<Index>(i)});
        }
    }
    return gifts;
}

} // namespace

Table batchReport(const content::Tables& tables, const SimulationRequest& request, std::string_view name,
                  sim::Progress& progress) {
    const Playground ground(tables, request);
    if (name == "tiers") {
        return byTier(ground, request.batch, progress);
    }
    return reportFrom(ground, sim::breakDown(*ground.content, ground.pairings, request.batch, progress),
                      name);
}

Table reportFrom(const Playground& ground, const sim::Breakdown& counts, std::string_view name) {
    if (name == "floors") {
        return byFloor(reportOf(ground, counts.result));
    }
    if (name == "pairs" || name == "classes" || name == "factions") {
        return byHero(reportOf(ground, counts.result), name);
    }
    return byRow(*ground.content, counts, name);
}

Rivals::Rivals(Playground before, Playground after) : base(std::move(before)), changed(std::move(after)) {
    base.pairings.clear();
    for (const int index : std::exchange(changed.pairings, {})) {
        const Pairing& pairing = changed.content->pairings[index];
        const auto heroClass =
            findRow(base.content->classes, changed.content->classes[pairing.classId].label.id);
        const auto faction =
            findRow(base.content->factions, changed.content->factions[pairing.factionId].label.id);
        if (const auto same =
                heroClass && faction ? base.content->findPairing(*heroClass, *faction) : std::nullopt) {
            base.pairings.push_back(*same);
            changed.pairings.push_back(index);
        }
    }
    if (base.pairings.empty()) {
        fail("the two have no class and faction in common");
    }
}

void addChange(Table& table, Cells row, const sim::Paired& paired) {
    const Rate change = paired.change();
    row.insert(row.end(), {paired.runs, mean(paired.baseWins, paired.runs), change.value, change.low,
                           change.high, verdictOf(paired)});
    table.rows.push_back(std::move(row));
}

Table changes(std::vector<std::string> columns) {
    columns.insert(columns.end(), {"runs", "baseWinRate", "change", "changeLow", "changeHigh", "verdict"});
    return {std::move(columns)};
}

Comparison compare(const content::Tables& base, const content::Tables& changed,
                   const SimulationRequest& request, sim::Progress& progress) {
    const auto [before, after] = Rivals({base, request}, {changed, request});
    Comparison comparison{{}, changes({"classId", "factionId"})};
    const std::vector<sim::Paired> byPairing = sim::compare(
        {*before.content, before.pairings}, {*after.content, after.pairings}, request.batch, progress);
    for (std::size_t i = 0; i < byPairing.size(); ++i) {
        const Pairing& pairing = after.content->pairings[after.pairings[i]];
        comparison.all += byPairing[i];
        addChange(comparison.pairs,
                  {after.content->classes[pairing.classId].label.id,
                   after.content->factions[pairing.factionId].label.id},
                  byPairing[i]);
    }
    return comparison;
}

std::string_view verdictOf(const sim::Paired& paired) {
    if (!paired.clear()) {
        return "no clear change";
    }
    return paired.gained > paired.lost ? "better" : "worse";
}

std::string summaryOf(const sim::Paired& paired) {
    const Rate change = paired.change();
    return fmt::format("{}: {:.1f}% to {:.1f}% over {}, {:+.1f} points (95% interval {:+.1f} to {:+.1f}).",
                       capitalised(std::string(verdictOf(paired))), 100 * mean(paired.baseWins, paired.runs),
                       100 * mean(paired.baseWins + paired.gained - paired.lost, paired.runs),
                       counted(paired.runs, "seed"), 100 * change.value, 100 * change.low, 100 * change.high);
}

Json toJson(const Comparison& comparison) {
    Table whole = changes({});
    addChange(whole, {}, comparison.all);
    Json json = toJson(whole).front();
    json["pairs"] = toJson(comparison.pairs);
    return json;
}

Table powerRanking(const content::Tables& tables, const SimulationRequest& request, Ware ware,
                   const std::vector<std::string>& ids, sim::Progress& progress) {
    const Playground ground(tables, request);
    const Content& content = *ground.content;
    const bool cards = ware == Ware::Card;
    std::set<std::string> wanted;
    for (const std::string& id : ids) {
        wanted.insert(spelledId(tables, cards ? "cards" : "relics", id, termOf(ware).id));
    }
    const std::vector<sim::Gift> gifts =
        cards ? giftsOf(content.cards, ware, wanted) : giftsOf(content.relics, ware, wanted);
    const std::vector<sim::Paired> results =
        sim::power({content, ground.pairings}, gifts, request.batch, progress);
    Table table = changes({cards ? "cardId" : "relicId", "rarity"});
    for (std::size_t i = 0; i < gifts.size(); ++i) {
        const auto cellsOf = [](const auto& def) { return Cells{def.label.id, termOf(def.rarity).id}; };
        const Cells names =
            cards ? cellsOf(content.cards[gifts[i].id]) : cellsOf(content.relics[gifts[i].id]);
        if (results[i].runs > 0) {
            addChange(table, names, results[i]);
        } else if (!ids.empty() && !progress.cancelled) {
            fail("no run could try {}: it belongs to another class or faction than those of these runs",
                 names.front().get<std::string>());
        }
    }
    const auto change = std::ranges::find(table.columns, "change") - table.columns.begin();
    std::ranges::stable_sort(table.rows,
                             [&](const Cells& a, const Cells& b) { return a[change] > b[change]; });
    return table;
}

} // namespace es::services
