// Everything that a player can do, and why it may be refused.
#pragma once

#include "base/fixed_vector.hpp"
#include "spire/model/limits.hpp"
#include "spire/model/run_terms.hpp"
#include "spire/model/terms.hpp"

namespace es::spire {

struct alignas(8) Command {
    enum class Kind : std::uint8_t {
        PlayCard, ///< `index` in the hand, at enemy `target`.
        EndTurn,
        Choose,     ///< `index` in the pile, or among the construct slots, that a pending choice names.
        UseAbility, ///< `index` is the AbilityKind; at enemy `target`.
        UseTonic,   ///< `index` on the belt, at enemy `target`.
        DropTonic,
        Travel, ///< To map node `index`.
        Take,   ///< Offer `index` of the room.
        Rest,
        // `index` in the deck, for each Favour in its order.
        RemoveCard,
        SpliceCard, ///< `target` is the Splice.
        SellCard,
        TransformCard,
        CopyCard,
        Decide, ///< Choice `index` of an event.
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
    static constexpr Command of(Favour favour, int index = 0, int target = 0) {
        return of(static_cast<Kind>(ordinal(Kind::RemoveCard) + ordinal(favour)), index, target);
    }
    /// The change to the deck that it asks for, if it is one.
    [[nodiscard]] constexpr std::optional<Favour> favour() const {
        const int place = ordinal(kind) - ordinal(Kind::RemoveCard);
        return place >= 0 && place < kCount<Favour> ? std::optional(static_cast<Favour>(place))
                                                    : std::nullopt;
    }
    bool operator==(const Command&) const = default;
};

/// Room for every change to every card, every offer and tonic, resting and leaving.
using Commands =
    FixedVector<Command, kMaxDeck*(kCount<Splice> + kCount<Favour>)+kMaxOffers + 2 * kMaxTonics + 2>;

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
    NotReady,
    NoCharge,
    NoStacks,
    OnlyInFights,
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
    {"noEffect", "That cannot be done with this card."},
    {"notReady", "That ability is not ready yet."},
    {"noCharge", "The ultimate is not fully charged."},
    {"noStacks", "You lack what it spends."},
    {"onlyInFights", "That can only be used in a fight."},
});

} // namespace es::spire
