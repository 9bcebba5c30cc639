// Compiles effects, conditions and triggers, and refuses those that make no sense where they stand.
#pragma once

#include "spire/compile/source.hpp"

namespace es::spire {

/// Where a list of effects stands.
struct Site {
    enum class Kind : std::uint8_t { Card, Held, Move, Trigger, Pickup, Event };

    Kind kind;
    /// Where aimed verbs go when they name no target.
    Target aim = Target::Self;
    std::optional<Hook> hook;
};

Effects compileEffects(const Source& list, const Site& site);

/// The `if` of `owner`, if it has one.
Condition compileCondition(const Source& owner, const Site& site);

std::vector<Trigger> compileTriggers(const Source& list);

} // namespace es::spire
