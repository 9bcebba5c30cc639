// Scenarios as rows of a content table: the content's own tests, and the set-up of playtests.
#pragma once

#include "content/schema.hpp"
#include "spire/model/content.hpp"

namespace es::spire {

inline constexpr const char* kScenarios = "scenarios";

content::TableSchema scenarioTable();

/// The fields of a row that set its fight up.
const content::Type& fightSetupType();

/// The fight and the steps of a row of the right shape, as a scenario file. Throws an Error without enemies.
Json scenarioFileOf(const Json& row, const content::Tables& tables);

struct Verdict {
    /// A sentence for each thing that is not as expected.
    std::vector<std::string> failures;
    /// How the fight stands after the last step, a line for each fighter and pile.
    std::vector<std::string> ending;
};

/// `content` is `tables` compiled.
Verdict judgeScenario(const Json& row, const content::Tables& tables, std::shared_ptr<const Content> content);

} // namespace es::spire
