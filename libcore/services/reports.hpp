// A batch's results from one angle, and experiments on the same seeds.
#pragma once

#include "services/simulation.hpp"
#include "services/table.hpp"
#include "sim/breakdown.hpp"
#include "sim/paired.hpp"

namespace es::services {

inline constexpr auto kBatchReports = std::to_array<std::string_view>(
    {"pairs", "classes", "factions", "tiers", "floors", "encounters", "cards", "relics", "gold"});

/// Plays the batch; for "tiers", once on each tier.
Table batchReport(const content::Tables& tables, const SimulationRequest& request, std::string_view name,
                  sim::Progress& progress);

/// One of those but "tiers", from a batch that has been played.
Table reportFrom(const Playground& ground, const sim::Breakdown& counts, std::string_view name);

/// Two sets of content, with the pairs that both allow, in the same order.
struct Rivals {
    /// Throws if there are none.
    Rivals(Playground before, Playground after);

    Playground base;
    Playground changed;
};

struct Comparison {
    sim::Paired all;
    Table pairs;
};

// A table of paired results has these columns first, and a row these cells.
void addChange(Table& table, std::vector<Json> row, const sim::Paired& paired);
Table changes(std::vector<std::string> columns);

/// On the pairs that both allow.
Comparison compare(const content::Tables& base, const content::Tables& changed,
                   const SimulationRequest& request, sim::Progress& progress);
/// "better", "worse" or "no clear change".
std::string_view verdictOf(const sim::Paired& paired);
/// "Better: 35.0% to 37.1% over 1000 seeds, +2.1 points (95% interval +0.4 to +3.8)."
std::string summaryOf(const sim::Paired& paired);
Json toJson(const Comparison& comparison);

/// The cards or relics that can be offered, or those of `ids`, by what starting with one does to the win
/// rate.
Table powerRanking(const content::Tables& tables, const SimulationRequest& request, spire::Ware ware,
                   const std::vector<std::string>& ids, sim::Progress& progress);

} // namespace es::services
