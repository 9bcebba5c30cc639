#include "spire/schema/tables.hpp"

#include "spire/compile/compile.hpp"
#include "spire/scenario/stored.hpp"
#include "spire/schema/fields.hpp"

namespace es::spire {
namespace {

using namespace content;

std::vector<Option> parametersOf(std::span<const ParamSpec> specs) {
    std::vector<Option> options;
    for (const ParamSpec& spec : specs) {
        options.push_back({std::string(spec.id), std::string(spec.help), integer(spec.min, spec.max)});
    }
    return options;
}

} // namespace

void addTables(Schema& schema) {
    for (const auto& group : {fields::fightTables(), fields::heroTables(), fields::runTables()}) {
        schema.tables.append_range(group);
    }
    schema.tables.push_back(parameterTable("economy_params", "Economy", "two-coins",
                                           "Rewards, prices, healing and the score.",
                                           parametersOf(economyParams())));
    schema.tables.push_back(parameterTable("combat_params", "Combat rules", "rule-book",
                                           "The numbers of a turn.", parametersOf(combatParams())));
    schema.tables.push_back(scenarioTable());
    schema.rules.emplace_back([](const Tables& tables) { return compileShaped(tables).problems; });
}

} // namespace es::spire
