// Plays a scenario's steps and compares the result with what it expects.
#pragma once

#include "spire/scenario/scenario.hpp"

namespace es::spire {

struct ScenarioResult {
    Json state;
    /// A line for each expectation that does not hold.
    std::vector<std::string> differences;
    /// The rows whose triggers were part of a cut chain.
    std::vector<std::string> cutIds;
    std::vector<std::size_t> refusedSteps;
};

/// False, with nothing changed, if the step is refused.
bool perform(Fight& fight, const Step& step);

/// `afterStep` may inspect or replace the fight at its start and after each step.
ScenarioResult runScenario(const Scenario& scenario, const std::function<void(Fight&)>& afterStep = {});

} // namespace es::spire
