#include "spire/effects/verb.hpp"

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

} // namespace es::spire
