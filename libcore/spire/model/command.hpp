// Everything that a player can do, and why it may be refused.
#pragma once

#include "base/fixed_vector.hpp"
#include "spire/model/limits.hpp"
#include "spire/model/terms.hpp"

namespace es::spire {

struct alignas(8) Command {
    enum class Kind : std::uint8_t {
        PlayCard, ///< `index` in the hand, at enemy `target`.
        EndTurn,
        Choose, ///< `index` in the pile that a pending choice names.
        Travel, ///< To map node `index`.
        Take,   ///< Offer `index` of a reward, treasure or shop.
        Rest,
        RemoveCard, ///< `index` in the deck.
        SpliceCard, ///< `index` in the deck; `target` is the Splice.
        Decide,     ///< Choice `index` of an event.
        Leave,
        Abandon,
    };

    // No default values, so that an empty list of commands costs nothing to make.
    Kind kind;
    std::int16_t index;
    std::int16_t target;

    /// Numbers too large for a command become ones that every state refuses.
    static constexpr Command of(Kind kind, int index = 0, int target = 0) {
        return {kind, static_cast<std::int16_t>(std::clamp(index, -1, kMaxNumber)),
                static_cast<std::int16_t>(std::clamp(target, -1, kMaxNumber))};
    }
    bool operator==(const Command&) const = default;
};

/// Room for a shop's: every card removed or spliced each way, every offer, and leaving.
using Commands = FixedVector<Command, kMaxDeck*(kCount<Splice> + 1) + kMaxOffers + 1>;

enum class Refusal : std::uint8_t {
    None,
    NotNow,
    NoSuchCard,
    Unplayable,
    NoEnergy,
    NoTarget,
    NoPath,
    NoSuchOption,
    NoGold,
    NoRoom,
    Unmet,
    NoEffect,
};
template <>
inline constexpr auto kTerms<Refusal> = std::to_array<Term>({
    {"none", ""},
    {"notNow", "That cannot be done now."},
    {"noSuchCard", "That card is not there."},
    {"unplayable", "That card cannot be played."},
    {"noEnergy", "Not enough Energy."},
    {"noTarget", "There is no living enemy there."},
    {"noPath", "No path leads there."},
    {"noSuchOption", "That is not on offer."},
    {"noGold", "Not enough gold."},
    {"noRoom", "You cannot carry any more."},
    {"unmet", "You do not meet the requirement."},
    {"noEffect", "That splice would not change this card."},
});

} // namespace es::spire
