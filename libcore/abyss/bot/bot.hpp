// A player for the simulator. It knows the map, and sees only those threats that the screen shows.
#pragma once

#include "abyss/rules/descent.hpp"

namespace es::abyss {

enum class Skill : std::uint8_t {
    Random,    ///< Presses keys by chance.
    Greedy,    ///< Fights at its class's distance, and avoids nothing.
    Heuristic, ///< Also steps out of danger and dodges, with a person's lapses.
};

/// An hour of game time.
inline constexpr int kStallTicks = 3'600 * kTickRate;

class Bot {
public:
    Bot(Skill skill, std::uint64_t seed) : skill_(skill), rng_(Rng(seed).fork("policy")) {}

    /// Always a legal command.
    Input next(const Descent& descent);

private:
    Input mash();
    std::int8_t pickBoon(const Descent& descent);
    void decide(const Descent& descent);
    /// These give the way that it would like to go.
    Vec fight(const Descent& descent, const Enemy& foe);
    Vec travel(const Descent& descent);
    Vec walkTo(const Descent& descent, Vec goal);

    Skill skill_;
    Rng rng_;
    Input plan_;
    int wait_ = 0; ///< Ticks until it next looks.
    int lapse_ = 0;
    int side_ = 1;
    Tile goal_;
    std::pair<int, bool> place_; ///< The depth and lair that `steps_` is for.
    Distances steps_{};
};

/// Lets a bot play until it wins, dies or stalls. `heard(events)` follows each tick that had any.
template <class Heard>
void autoplay(Descent& descent, Skill skill, Events* events, const Heard& heard) {
    Bot bot(skill, descent.setup.seed);
    while (descent.outcome == Outcome::Open) {
        const bool done = descent.conquered || descent.record.ticks >= kStallTicks;
        apply(descent, done ? Input{.abandon = true} : bot.next(descent), events);
        if (events != nullptr && !events->empty()) {
            heard(*events);
            events->clear();
        }
    }
}

} // namespace es::abyss
