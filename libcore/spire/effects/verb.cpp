#include "spire/effects/verb.hpp"

#include "spire/combat/combat.hpp"

namespace es::spire {

const std::vector<Verb>& verbs() {
    static const std::vector<Verb> all = [] {
        std::vector<Verb> joined;
        for (const auto& group : {fighterVerbs(), cardVerbs(), runVerbs()}) {
            joined.insert(joined.end(), group.begin(), group.end());
        }
        return joined;
    }();
    return all;
}

Resolver resolverFor(const Effect& effect) {
    if (effect.when.applies) {
        return [](Combat& combat, const Effect& self, const Action& action) {
            combat.resolveIfMet(self, action);
        };
    }
    const Resolver shortcut = effect.verb->shortcut != nullptr ? effect.verb->shortcut(effect) : nullptr;
    return shortcut != nullptr ? shortcut : effect.verb->inFight;
}

} // namespace es::spire
