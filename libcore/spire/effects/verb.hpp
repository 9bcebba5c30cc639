// The effect registry: each verb's parameters, behaviour and rules text in one entry.
#pragma once

#include "spire/model/effect.hpp"
#include "spire/model/limits.hpp"

#include <span>
#include <string>

namespace es::spire {

class Journey;
class Wording;

/// One key of an effect's `params`, and the member of Effect that it fills.
struct Param {
    enum class Slot : std::uint8_t { Amount, Second, Row, Option };

    std::string_view key;
    std::string_view help;
    Slot slot = Slot::Amount;
    std::optional<int> fallback; ///< Without one the key is required.
    int min = 0;
    std::string_view table;      ///< For a Row.
    std::span<const Term> terms; ///< For an Option.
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
    Other
};

struct Verb {
    std::string_view id;
    std::string_view help;
    Role role = Role::Other;
    /// Without a `target` it goes to a card's target, or to the player in a move. Others act on `self`.
    bool aimed = false;
    /// It waits for the player to pick cards, so triggers and moves cannot use it.
    bool asks = false;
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

/// What `Effect::resolve` should be, once the rest of the effect is filled in.
Resolver resolverFor(const Effect& effect);

std::vector<Verb> fighterVerbs();
std::vector<Verb> cardVerbs();
std::vector<Verb> runVerbs();

} // namespace es::spire
