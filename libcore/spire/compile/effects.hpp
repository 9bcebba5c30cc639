// Compiles effects, conditions and triggers, and refuses those that make no sense where they stand.
#pragma once

#include "spire/compile/source.hpp"

namespace es::spire {

/// Where a list of effects, or a condition, stands.
struct Site {
    enum class Kind : std::uint8_t {
        Played, ///< A card, an ability or a tonic.
        Held,   ///< Also a construct, and a condition on its own.
        Move,
        Trigger,
        // Between fights:
        Outside,
        Event,
        RunTrigger,
    };

    Kind kind;
    /// Where aimed verbs go when they name no target, and where the others do.
    Target aim = Target::Self;
    Target home = Target::Self;
    std::optional<Hook> hook;
    std::optional<RunHook> runHook;
    /// In an enemy's row, the ids of its moves.
    const std::vector<std::string>* moves = nullptr;
};

Effects compileEffects(const Source& list, const Site& site);
Amount compileAmount(const Source& source, const Site& site);

/// The `if` of `owner`, if it has one.
Condition compileCondition(const Source& owner, const Site& site);

/// `owner` has the targets and moves of whoever holds the triggers.
std::vector<Trigger> compileTriggers(const Source& list, Site owner);
/// Its `effects` may be absent.
RunTrigger compileRunTrigger(const Source& source);

/// The place of the move that `id` names; 0, and a report, if there is none.
int compileMove(const Source& id, const std::vector<std::string>& moves);

} // namespace es::spire
