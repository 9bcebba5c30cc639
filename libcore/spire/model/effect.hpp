// Effects, amounts, conditions and triggers in their compiled form.
#pragma once

#include "base/fixed_vector.hpp"
#include "spire/model/limits.hpp"
#include "spire/model/run_terms.hpp"
#include "spire/model/terms.hpp"

#include <bit>
#include <limits>
#include <vector>

namespace es::spire {

class Combat;
struct Action;
struct Effect;
struct Quantity;
struct Verb;

/// The position of a row in its compiled table.
using Index = std::uint16_t;

/// plus + times × (quantity / per), up to max. Without a quantity it is the constant `plus`.
struct Amount {
    const Quantity* of = nullptr;
    std::int16_t plus = 0;
    std::int16_t times = 1;
    std::int16_t per = 1;
    std::int16_t max = kMaxNumber;
    Index subject = 0;      ///< The row or term that the quantity is about.
    bool ownStacks = false; ///< It is just the stacks of the status whose trigger fires.

    [[nodiscard]] bool is(int constant) const { return of == nullptr && plus == constant; }
};

/// A quantity and the range that it must lie in.
struct Test {
    static constexpr int kOpen = std::numeric_limits<int>::max();

    Amount value; ///< Never scaled.
    int low = -kOpen;
    int high = kOpen;

    [[nodiscard]] std::optional<int> atLeast() const {
        return low > -kOpen ? std::optional(low) : std::nullopt;
    }
    [[nodiscard]] std::optional<int> atMost() const {
        return high < kOpen ? std::optional(high) : std::nullopt;
    }
    [[nodiscard]] bool admits(int number) const { return number >= low && number <= high; }
};

struct Condition {
    bool applies = false;
    Filter card = Filter::Any; ///< Of the card that the event is about.
    FixedVector<Test, kMaxTests> tests{};
};

using Resolver = void (*)(Combat&, const Effect&, const Action&);

struct Effect {
    const Verb* verb = nullptr;
    /// In a fight: the cheapest function that gives the verb's behaviour for this target and these amounts.
    Resolver resolve = nullptr;
    Resolver unconditional = nullptr; ///< The same, without `when`.
    Target target = Target::Self;
    std::uint8_t option = 0; ///< The ordinal of a term, for verbs that take one.
    Filter filter = Filter::Any;
    Pick pick = Pick::Choose;
    Index ref = 0; ///< A row or a move, for verbs that take one.
    Amount amount;
    Amount second;
    Condition when;

    /// It lands on the hero's side, when the hero acts.
    [[nodiscard]] bool onOwnSide() const {
        return target == Target::Self || target == Target::Player || target == Target::Constructs ||
               target == Target::Ward;
    }
};

using Effects = std::vector<Effect>;

struct Trigger {
    Hook on = Hook::CombatStarted;
    int counter = -1; ///< Which of its handler's counters it uses, if it has `every` or `limit`.
    int every = 1;
    int limit = 0; ///< 0 for none.
    Period per = Period::Fight;
    std::uint8_t next = 0;   ///< How far on its handler's next trigger on the same hook is; 0 without one.
    bool simple = false;     ///< It has one effect, and no `next`, condition or counter.
    bool screened = false;   ///< It has no `next`, and a limit or a kind of card.
    bool posthumous = false; ///< It fires although its owner is dead.
    Effects effects;
    Condition when;
};

struct RunTrigger {
    RunHook on = RunHook::FightWon;
    Condition when;
    Effects effects;
};

struct Modifier {
    Stat stat = Stat::AttackDamage;
    int amount = 0;
};

using RunStats = std::array<int, kCount<RunStat>>;

struct Stacks {
    Index status = 0;
    int stacks = 0;
};

/// One copy of a card. Aligned so that it moves as one word. Marks and discounts last for a fight.
struct alignas(4) Card {
    Index def;
    std::uint8_t splices;
    std::uint8_t marks : 4;
    std::uint8_t discount : 4;

    [[nodiscard]] bool has(Splice splice) const { return (splices & bit(splice)) != 0; }
    [[nodiscard]] bool has(Mark mark) const { return (marks & bit(mark)) != 0; }
    [[nodiscard]] bool altered() const { return std::bit_cast<std::array<Index, 2>>(*this)[1] != 0; }
    /// A fight has marked it or made it cheaper.
    [[nodiscard]] bool touched() const { return std::bit_cast<std::array<std::uint8_t, 4>>(*this)[3] != 0; }
    void cheapen(int amount) { discount = std::clamp(discount + amount, 0, kMaxDiscount); }
    bool operator==(const Card& other) const {
        return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
    }
};

} // namespace es::spire
