// Effects, amounts, conditions and triggers in their compiled form.
#pragma once

#include "spire/model/terms.hpp"

#include <vector>

namespace es::spire {

class Combat;
struct Action;
struct Effect;
struct Quantity;
struct Verb;

/// The position of a row in its compiled table.
using Index = std::uint16_t;

/// plus + times × (quantity / per). Without a quantity it is the constant `plus`.
struct Amount {
    const Quantity* of = nullptr;
    std::int16_t plus = 0;
    std::int16_t times = 1;
    std::int16_t per = 1;
    Index status = 0;

    [[nodiscard]] bool is(int constant) const { return of == nullptr && plus == constant; }
};

struct Condition {
    bool applies = false;
    std::optional<CardType> cardType;
    Amount value;
    std::optional<int> atLeast;
    std::optional<int> atMost;

    [[nodiscard]] bool admits(int number) const {
        return number >= atLeast.value_or(number) && number <= atMost.value_or(number);
    }
};

using Resolver = void (*)(Combat&, const Effect&, const Action&);

struct Effect {
    const Verb* verb = nullptr;
    /// In a fight: the cheapest function that gives the verb's behaviour for this target and these amounts.
    Resolver resolve = nullptr;
    Target target = Target::Self;
    std::uint8_t option = 0; ///< The ordinal of a term, for verbs that take one.
    Index ref = 0;           ///< A status, card or relic, for verbs that take one.
    Amount amount;
    Amount second;
    Condition when;
};

using Effects = std::vector<Effect>;

struct Trigger {
    Hook on = Hook::CombatStarted;
    Condition when;
    Effects effects;
};

struct Modifier {
    Stat stat = Stat::AttackDamage;
    int amount = 0;
};

/// One copy of a card. Aligned so that it moves as one word.
struct alignas(4) Card {
    Index def;
    std::uint16_t splices;

    [[nodiscard]] bool has(Splice splice) const { return (splices & bit(splice)) != 0; }
    bool operator==(const Card&) const = default;
};

} // namespace es::spire
