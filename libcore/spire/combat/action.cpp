#include "spire/combat/action.hpp"

namespace es::spire {

bool passes(const Condition& condition, const Fight& fight, const Action& action, Seat target) {
    if (condition.card != Filter::Any && !fight.content->matches(action.signal->card, condition.card)) {
        return false;
    }
    for (const Test& test :
         condition.tests) { // NOLINT(readability-use-anyofallof): all_of unrolls, which is slower.
        if (!test.admits(countOf(test.value, fight, action, target))) {
            return false;
        }
    }
    return true;
}

} // namespace es::spire
