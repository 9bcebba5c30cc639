// What the bot's descents show, for the command line and the designer.
#pragma once

#include "services/reports.hpp"
#include "sim/descents.hpp"

namespace es::services {

inline constexpr auto kDescentReports =
    std::to_array<std::string_view>({"classes", "depths", "deaths", "bosses", "boons"});
/// A descent takes as long as some hundreds of the card game's runs.
inline constexpr int kUsualDescents = 200;

/// The class of that id in any letter case, or all of them for none. Throws for content that cannot be
/// played.
sim::Party partyOf(const content::Tables& tables, const std::string& classId);
sim::Party partyOf(std::shared_ptr<const abyss::Content> content, const std::string& classId);
/// The classes of `changed` that `base` has too, as a party on each. Throws if there are none.
std::pair<sim::Party, sim::Party> rivalParties(std::shared_ptr<const abyss::Content> base,
                                               sim::Party changed);

SimulationReport reportOf(const sim::Party& party, const sim::DescentCounts& counts);
/// One of kDescentReports.
Table reportFrom(const sim::Party& party, const sim::DescentCounts& counts, std::string_view name);

Comparison compareDescents(const content::Tables& base, const content::Tables& changed,
                           const SimulationRequest& request, sim::Progress& progress);
/// The same for a party that may have played this batch already.
Comparison compareParty(const content::Tables& base, const sim::Party& changed, const sim::Batch& batch,
                        sim::Progress& progress, sim::KnownWins changedWins);

} // namespace es::services
