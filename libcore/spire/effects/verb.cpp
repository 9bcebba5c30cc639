#include "spire/effects/verb.hpp"

#include "spire/combat/combat.hpp"

namespace es::spire {

const std::vector<Verb>& verbs() {
    static const std::vector<Verb> all = [] {
        std::vector<Verb> joined;
        for (const auto& group : {fighterVerbs(), cardVerbs(), pickVerbs(), rosterVerbs(), runVerbs()}) {
            joined.append_range(group);
        }
        return joined;
    }();
    return all;
}

Param countParam(std::string_view help) {
    return {.key = "count", .help = help, .fallback = 1};
}

Param rowParam(std::string_view key, std::string_view table) {
    return {.key = key, .help = "Which one.", .slot = Param::Slot::Row, .table = table};
}

Param filterParam() {
    return {.key = "cardType",
            .help = "The kind of card.",
            .slot = Param::Slot::Filter,
            .fallback = ordinal(Filter::Any),
            .terms = kTerms<Filter>};
}

Param pickParam() {
    return {.key = "pick",
            .help = "Who decides which.",
            .slot = Param::Slot::Pick,
            .fallback = ordinal(Pick::Choose),
            .terms = kTerms<Pick>};
}

Param discountParam(int fallback) {
    return {.key = "discount",
            .help = "Energy off its cost, for this fight.",
            .slot = Param::Slot::Second,
            .fallback = fallback,
            .plain = true};
}

void chooseResolvers(Effect& effect) {
    const Resolver shortcut = effect.verb->shortcut != nullptr ? effect.verb->shortcut(effect) : nullptr;
    effect.resolve = effect.unconditional = shortcut != nullptr ? shortcut : effect.verb->inFight;
    const auto aboutTarget = [](const Test& test) { return test.value.of->needs == Needs::Target; };
    if (effect.target != Target::Self && std::ranges::any_of(effect.when.tests, aboutTarget)) {
        effect.resolve = [](Combat& combat, const Effect& self, const Action& action) {
            combat.resolveWhereMet(self, action);
        };
    } else if (effect.when.applies) {
        effect.resolve = [](Combat& combat, const Effect& self, const Action& action) {
            combat.resolveIfMet(self, action);
        };
    }
}

} // namespace es::spire
