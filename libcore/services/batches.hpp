// Plays a batch in whichever mode its request names.
#pragma once

#include "services/reports.hpp"

namespace es::services {

/// The first is the one that stands for a whole batch.
std::span<const std::string_view> reportsOf(Mode mode);

SimulationReport playBatch(const content::Tables& tables, const SimulationRequest& request,
                           sim::Progress& progress);
/// One of `reportsOf` its mode.
Table playReport(const content::Tables& tables, const SimulationRequest& request, std::string_view name,
                 sim::Progress& progress);

} // namespace es::services
