#include "spire/text/wording.hpp"

#include "base/text.hpp"
#include "spire/combat/action.hpp"
#include "spire/text/rules_text.hpp"

#include <fmt/core.h>

namespace es::spire {
namespace {

std::string named(const Perspective& view, const Amount& amount, std::string_view phrase) {
    const std::string text = possessive(view, phrase);
    return amount.of->takesStatus
               ? replaced(text, "{status}", view.content.handlers[amount.status].label.name)
               : text;
}

/// The amount as a constant where the perspective knows its quantity.
Amount settled(const Perspective& view, const Amount& amount) {
    if (amount.of != nullptr && amount.of->id == "stacks" && view.stacks) {
        return {.plus = static_cast<std::int16_t>(scaled(amount, *view.stacks))};
    }
    return amount;
}

std::string amountText(const Perspective& view, const Amount& written, std::string_view noun) {
    const Amount amount = settled(view, written);
    if (amount.of == nullptr) {
        return fmt::format("{} {}", amount.plus, noun);
    }
    if (amount.plus == 0 && amount.times == 1 && amount.per == 1 && amount.of->id != "stacks") {
        return fmt::format("{} equal to {}", noun, named(view, amount, amount.of->phrase));
    }
    const std::string unit = named(view, amount, amount.of->unit);
    const std::string rate = amount.per == 1 ? "per " + unit : fmt::format("per {} {}", amount.per, unit);
    if (amount.plus == 0) {
        return fmt::format("{} {} {}", amount.times, noun, rate);
    }
    return fmt::format("{} {}, {} {} {}", amount.plus, noun, amount.times < 0 ? "less" : "plus",
                       std::abs(amount.times), rate);
}

std::string rangeText(const Condition& condition) {
    if (condition.atLeast && condition.atMost) {
        return *condition.atLeast == *condition.atMost
                   ? std::to_string(*condition.atLeast)
                   : fmt::format("{} to {}", *condition.atLeast, *condition.atMost);
    }
    if (condition.atMost == 0) {
        return "0";
    }
    return condition.atLeast ? fmt::format("{} or more", *condition.atLeast)
                             : fmt::format("{} or less", condition.atMost.value_or(0));
}

} // namespace

std::string replaced(std::string text, std::string_view placeholder, std::string_view value) {
    if (const std::size_t at = text.find(placeholder); at != std::string::npos) {
        text.replace(at, placeholder.size(), value);
    }
    return text;
}

std::string possessive(const Perspective& view, std::string_view phrase) {
    const bool atHero = view.enemy && view.direct;
    std::string text = replaced(std::string(phrase), "{your}", view.enemy ? "its" : "your");
    text = replaced(std::move(text), "{its target's}", atHero ? "your" : "the target's");
    text = replaced(std::move(text), "{on its target}", atHero ? "you have" : "on the target");
    return replaced(std::move(text), "{Cards}", view.enemy ? "Moves" : "Cards");
}

std::string conditionText(const Perspective& view, const Condition& condition) {
    const Quantity* of = condition.value.of;
    if (of == nullptr) {
        return {};
    }
    if (of->flag) {
        return fmt::format("if {}", condition.admits(1) ? of->phrase : of->unit);
    }
    if (of->id == "turn" && condition.atLeast) {
        const bool open = !condition.atMost;
        return fmt::format("if it is turn {}",
                           open ? fmt::format("{} or later", *condition.atLeast) : rangeText(condition));
    }
    return fmt::format("if {} {} {}", named(view, condition.value, of->phrase),
                       of->id == "stacks" ? "are" : "is", rangeText(condition));
}

bool Wording::onSelf() const {
    return effect_.target == Target::Self || (effect_.target == Target::Player && !view_.enemy);
}

bool Wording::negative() const {
    const Amount amount = settled(view_, effect_.amount);
    return amount.of == nullptr ? amount.plus < 0 : amount.times < 0 && amount.plus <= 0;
}

std::string Wording::amount(std::string_view noun) const {
    return amountText(view_, effect_.amount, noun);
}

std::string Wording::second(std::string_view noun) const {
    return amountText(view_, effect_.second, noun);
}

std::string Wording::magnitude(std::string_view noun) const {
    Amount flipped = effect_.amount;
    flipped.plus = static_cast<std::int16_t>(-flipped.plus);
    flipped.times = static_cast<std::int16_t>(-flipped.times);
    return amountText(view_, flipped, noun);
}

std::string Wording::allOr(std::string_view noun) const {
    const Amount& a = effect_.amount;
    const bool whole = a.of != nullptr && a.of->unit == noun && a.plus == 0 && a.times == 1 && a.per == 1;
    return a.is(kMaxNumber) || (whole && onSelf()) ? fmt::format("all {}", noun) : amount(noun);
}

template <class Modify>
std::string Wording::modified(std::string_view noun, int spliceBonus, Modify modify) const {
    Amount amount = settled(view_, effect_.amount);
    if (!view_.direct) {
        return amountText(view_, amount, noun);
    }
    amount.plus = static_cast<std::int16_t>(amount.plus + spliceBonus);
    const bool needsTarget = amount.of != nullptr && amount.of->needs == Needs::Target;
    if (view_.fight == nullptr || (needsTarget && !view_.target)) {
        return amountText(view_, amount, noun);
    }
    const Seat other = view_.target.value_or(kPlayer);
    const int now = modify(evaluate(amount, *view_.fight, {.self = view_.self, .chosen = other}, other));
    return amount.of == nullptr ? fmt::format("{} {}", now, noun)
                                : fmt::format("{} ({})", amountText(view_, amount, noun), now);
}

std::string Wording::damage() const {
    const bool spliced = view_.card.has(Splice::Damage) && !onSelf();
    return modified("damage", spliced ? view_.content.params.spliceDamage : 0, [&](int base) {
        const auto& fighters = view_.fight->fighters;
        const std::optional<Seat> victim = onSelf() ? view_.self : view_.target;
        return attackDamage(fighters[view_.self].traits, victim ? fighters[*victim].traits : Traits{}, base);
    });
}

std::string Wording::block() const {
    const bool spliced = view_.card.has(Splice::Block) && onSelf();
    return modified("Block", spliced ? view_.content.params.spliceBlock : 0, [&](int base) {
        return onSelf() ? grantedBlock(view_.fight->fighters[view_.self].traits, base) : base;
    });
}

std::string Wording::cards() const {
    const Amount count = settled(view_, effect_.amount);
    const bool one = count.is(1) || (count.of != nullptr && count.plus + count.times == 1 && count.per > 1);
    return count.is(1) ? "a card" : amount(one ? "card" : "cards");
}

std::string Wording::copiesOf(const std::string& name) const {
    const Amount count = settled(view_, effect_.amount);
    if (count.of != nullptr) {
        return amount(name);
    }
    return count.is(1) ? name : amount("copies of " + name);
}

std::string Wording::repeats() const {
    const Amount hits = settled(view_, effect_.second);
    const std::string gap = settled(view_, effect_.amount).of != nullptr ? ", " : " ";
    if (hits.of != nullptr && hits.plus == 0 && hits.times == 1 && hits.per == 1) {
        return gap + "once per " + named(view_, hits, hits.of->unit);
    }
    if (hits.is(1) || hits.is(2)) {
        return hits.is(1) ? "" : gap + "twice";
    }
    return gap + amountText(view_, hits, hits.plus == 1 ? "time" : "times");
}

std::string Wording::targetName() const {
    switch (effect_.target) {
    case Target::AllEnemies: return "each enemy";
    case Target::RandomEnemy: return "a random enemy";
    case Target::Player: return "you";
    case Target::EventSource:
        if (view_.hook == Hook::Attacked) {
            return "the attacker";
        }
        return view_.hook == Hook::Died || view_.hook == Hook::EnemyDied ? "the killer" : "the source";
    default: return "the target";
    }
}

std::string Wording::toTarget() const {
    const bool obvious =
        effect_.target == Target::Chosen || (effect_.target == Target::Player && view_.direct);
    return obvious ? "" : " to " + targetName();
}

std::string Wording::loses(std::string_view what) const {
    if (onSelf()) {
        return fmt::format("lose {}", what);
    }
    return fmt::format("{} {} {}", targetName(), effect_.target == Target::Player ? "lose" : "loses", what);
}

std::string Wording::heroDoes(const std::string& clause) const {
    return view_.enemy ? "you " + clause : clause;
}

const std::string& Wording::status() const {
    return view_.content.handlers[effect_.ref].label.name;
}

std::string Wording::spelledOutStatus() const {
    const HandlerDef& def = view_.content.handlers[effect_.ref];
    if (!def.spelledOut || !view_.direct || !onSelf() || effect_.amount.of != nullptr || negative()) {
        return {};
    }
    std::string text = handlerText(view_.content, effect_.ref, effect_.amount.plus, view_.enemy);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return uncapitalised(std::move(text));
}

} // namespace es::spire
