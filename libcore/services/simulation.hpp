// Simulates a set of content, for the command line and the designer.
#pragma once

#include "content/tables.hpp"
#include "services/mode.hpp"
#include "services/table.hpp"
#include "sim/batch.hpp"

namespace es::services {

struct SimulationRequest {
    sim::Batch batch;
    std::string classId; ///< Empty for all.
    std::string factionId;
    std::string scenarioFile; ///< If given, a run is that file's fight.
    Mode mode = Mode::Spire;
    // In the Galaxy.
    std::string sizeId;             ///< Empty for all.
    std::vector<std::string> aiIds; ///< Empty for each against itself, and against the next.
};

struct Combo {
    std::string classId;
    std::string factionId;
    sim::Totals totals;
};

struct SimulationReport {
    sim::Totals all;
    std::vector<Combo> combos;
    /// For each floor from 0, the share of finished runs that were not lost on it or before it.
    std::vector<double> survival;
    std::vector<std::string> chainCutIds;
    double seconds = 0;
    /// By name. Matches have these in place of a win rate.
    std::vector<std::pair<std::string, Table>> tables;
};

/// Compiled content, and those of its pairings that a request asks for.
struct Playground {
    /// Throws for content that cannot be played, and for a class, faction or tier that it lacks.
    Playground(const content::Tables& tables, const SimulationRequest& request);
    Playground(std::shared_ptr<const spire::Content> compiled, const SimulationRequest& request);

    std::shared_ptr<const spire::Content> content;
    std::vector<int> pairings;
};

/// Without what only the content can name.
SimulationReport reportOf(const sim::Result& result);
SimulationReport reportOf(const Playground& ground, const sim::Result& result);

/// Blocks until the batch is done or cancelled. Throws content::Invalid for content that cannot be played.
SimulationReport simulate(const content::Tables& tables, const SimulationRequest& request,
                          sim::Progress& progress);

Json toJson(const SimulationReport& report);

} // namespace es::services
