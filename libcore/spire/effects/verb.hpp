// The effect registry: each verb's parameters, behaviour and rules text in one entry.
#pragma once

#include "spire/model/effect.hpp"
#include "spire/model/limits.hpp"

#include <span>
#include <string>

namespace es::spire {

struct Content;
class Journey;
class Wording;

/// One key of an effect's `params`, and the member of Effect that it fills.
struct Param {
    enum class Slot : std::uint8_t { Amount, Second, Row, Option, Filter, Pick, Move };

    std::string_view key;
    std::string_view help;
    Slot slot = Slot::Amount;
    std::optional<int> fallback; ///< Without one the key is required.
    int min = 0;
    bool plain = false;          ///< It takes a number, and no count.
    std::string_view table;      ///< For a Row.
    std::span<const Term> terms; ///< For an Option, a Filter or a Pick.
};

/// What a verb does for its target, as intents and bots read it.
enum class Role : std::uint8_t {
    Damage,
    Block,
    Status,
    Cleanse,
    Heal,
    Wound,
    Energy,
    Draw,
    Card,
    Relic,
    Gift,
    Cancel,
    Construct,
    Summon,
    Flee,
    Tonic,
    Quest,
    Fight,
    Copy,
    Other
};

/// How a verb takes cards out of a pile, or constructs out of their slots.
struct Picking {
    std::optional<Pile> from; ///< Without one, the constructs.
    std::string_view purpose; ///< Ends "Choose a card to".
    void (*take)(Combat&, const Effect&, int place) = nullptr;
    bool (*suits)(const Content&, Card) = nullptr;
    bool removes =
        false; ///< The later cards of the pile move up. Otherwise it picks in the hand or the slots.
    bool fillsHand = false; ///< It needs room there.
    bool sacrifice = false; ///< A player would give up the worst card, and not single out the best.
};

struct Verb {
    std::string_view id;
    std::string_view help;
    Role role = Role::Other;
    /// Without a `target` it goes to a card's target, or to the player in a move. Others act on `self`.
    bool aimed = false;
    /// It leaves the player something to do in the room, so only an event can use it.
    bool asks = false;
    const Picking* picking = nullptr;
    /// For a role that says too little: what one of it is worth to a bot, in points of damage.
    int worth = 0;
    /// The status that it is about, whose index becomes the effect's `ref`.
    std::string_view status;
    std::vector<Param> params;
    Resolver inFight = nullptr;
    /// A form of `inFight` that skips what this effect does not need; it may return null.
    Resolver (*shortcut)(const Effect&) = nullptr;
    void (*inRun)(Journey&, const Effect&) = nullptr;
    /// A clause in the imperative, without its full stop.
    std::string (*text)(const Wording&) = nullptr;
};

const std::vector<Verb>& verbs();

/// Completes an effect whose other members are filled in.
void chooseResolvers(Effect& effect);

std::vector<Verb> fighterVerbs();
std::vector<Verb> cardVerbs();
std::vector<Verb> pickVerbs();
std::vector<Verb> rosterVerbs();
std::vector<Verb> runVerbs();

/// Parameters that many verbs share.
Param countParam(std::string_view help = "Number of cards.");
Param rowParam(std::string_view key, std::string_view table);
Param filterParam();
Param pickParam();
Param discountParam(int fallback);
/// Completes a verb that has a `picking`.
Verb picker(Verb verb);

} // namespace es::spire
