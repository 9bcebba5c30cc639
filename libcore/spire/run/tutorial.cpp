// Which beats of a tutorial are due.
#include "spire/combat/action.hpp"
#include "spire/run/journey.hpp"

namespace es::spire {
namespace {

bool due(const Run& run, const Beat& beat) {
    const bool fighting = run.room == Room::Fight;
    switch (beat.moment) {
    case Moment::Enter: return true;
    case Moment::Fight: return fighting && holds(beat.when, run.fight, {}, kPlayer);
    case Moment::Won: return run.room == Room::Reward;
    case Moment::WardSaved: return run.wardFate == WardFate::Saved;
    default:
        return run.wardFate == WardFate::Lost ||
               (fighting && run.fight.wardTurns > 0 && !run.fight.lives(kWard));
    }
}

} // namespace

const TutorialStep* Journey::step() const {
    return run.setup.tutorial && run.node >= 0 ? &run.tutorial()->steps[run.node] : nullptr;
}

void Journey::tell() {
    std::uint32_t fresh = 0;
    for (int i = 0; step() != nullptr && run.room != Room::Map && i < std::ssize(step()->beats); ++i) {
        fresh |= (run.beatsTold >> i & 1U) == 0 && due(run, step()->beats[i]) ? 1U << i : 0;
    }
    if (fresh != 0) {
        run.beatsTold |= fresh;
        run.beatsShown = fresh;
    }
}

} // namespace es::spire
