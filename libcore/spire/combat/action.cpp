#include "spire/combat/action.hpp"

namespace es::spire {

bool passes(const Condition& condition, const Fight& fight, const Action& action, Seat target) {
    if (condition.card != Filter::Any && !fight.content->matches(action.signal->card, condition.card)) {
        return false;
    }
    return std::ranges::all_of(condition.tests, [&](const Test& test) {
        return test.admits(evaluate(test.value, fight, action, target));
    });
}

} // namespace es::spire
