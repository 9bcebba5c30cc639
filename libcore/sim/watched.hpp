// Lets a bot play a run while something looks over its shoulder.
#pragma once

#include "sim/batch.hpp"
#include "spire/bots/autoplay.hpp"

namespace es::sim {

/// Plays `run` to its end, and calls `note(command)` before each command is carried out.
template <class Note>
spire::Played playWatched(spire::Run& run, const spire::Policy& policy, Note note) {
    struct Watched final : spire::Policy {
        Watched(const spire::Policy& bot, Note& onCommand) : policy(bot), note(onCommand) {}

        [[nodiscard]] spire::Command inFight(const spire::Fight& fight, spire::Mind& mind) const override {
            return noted(policy.inFight(fight, mind));
        }
        [[nodiscard]] spire::Command betweenFights(const spire::Run& state,
                                                   spire::Mind& mind) const override {
            return noted(policy.betweenFights(state, mind));
        }
        [[nodiscard]] spire::Command noted(spire::Command command) const {
            note(command);
            return command;
        }

        const spire::Policy& policy;
        Note& note;
    };
    return autoplay(run, Watched(policy, note), policyStream(run.setup.seed));
}

} // namespace es::sim
