// A batch's results from one angle, and experiments on the same seeds.
#pragma once

#include "services/simulation.hpp"
#include "services/table.hpp"
#include "sim/paired.hpp"

namespace es::services {

inline constexpr auto kBatchReports = std::to_array<std::string_view>(
    {"pairs", "classes", "factions", "tiers", "floors", "encounters", "cards", "relics", "gold"});

/// Plays the batch; for "tiers", once on each tier.
Table batchReport(const content::Tables& tables, const SimulationRequest& request, std::string_view name,
                  sim::Progress& progress);

struct Comparison {
    sim::Paired all;
    Table pairs;
};

/// On the pairs that both allow.
Comparison compare(const content::Tables& base, const content::Tables& changed,
                   const SimulationRequest& request, sim::Progress& progress);
/// "better", "worse" or "no clear change".
std::string_view verdictOf(const sim::Paired& paired);
Json toJson(const Comparison& comparison);

/// The cards or relics that can be offered, or those of `ids`, by what starting with one does to the win
/// rate.
Table powerRanking(const content::Tables& tables, const SimulationRequest& request, spire::Ware ware,
                   const std::vector<std::string>& ids, sim::Progress& progress);

} // namespace es::services
