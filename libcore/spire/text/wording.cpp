#include "spire/text/wording.hpp"

#include "base/text.hpp"
#include "spire/combat/action.hpp"
#include "spire/effects/verb.hpp"
#include "spire/text/amount_text.hpp"
#include "spire/text/rules_text.hpp"

#include <fmt/core.h>

namespace es::spire {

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
    text = replaced(std::move(text), "{you have}", view.enemy ? "it has" : "you have");
    text = replaced(std::move(text), "{of its own}", view.enemy ? " it has" : "");
    text = replaced(std::move(text), "{of yours}", view.enemy && !view.ally ? " you have" : "");
    text = replaced(std::move(text), "{you}", view.enemy ? "it" : "you");
    text = replaced(std::move(text), "{the target has}", atHero ? "you have" : "the target has");
    text = replaced(std::move(text), "{on its target}", atHero ? "you have" : "on the target");
    return replaced(std::move(text), "{Cards}", view.enemy ? "Moves" : "Cards");
}

std::string withArticle(std::string_view noun) {
    const bool vowel = std::string_view("AEIOUaeiou").contains(noun.front());
    return noun.starts_with("The ") ? std::string(noun) : fmt::format("{} {}", vowel ? "an" : "a", noun);
}

std::string plural(std::string_view noun) {
    if (noun.ends_with('y') && noun.size() > 1 &&
        !std::string_view("aeiou").contains(noun[noun.size() - 2])) {
        return fmt::format("{}ies", noun.substr(0, noun.size() - 1));
    }
    const bool hissing = noun.ends_with('s') || noun.ends_with("ch") || noun.ends_with("sh") ||
                         noun.ends_with('x') || noun.ends_with("Echo");
    return replaced(fmt::format("{}{}", noun, hissing ? "es" : "s"), "Status or", "Statuses or");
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
    const bool whole = a.of != nullptr && a.of->id.starts_with("self.") && a.of->unit.starts_with(noun) &&
                       a.plus == 0 && a.times == 1 && a.per == 1;
    return a.is(kMaxNumber) || (whole && onSelf()) ? fmt::format("all {}", noun) : amount(noun);
}

template <class Modify>
std::string Wording::modified(std::string_view noun, int spliceBonus, Modify modify) const {
    Amount amount = settled(view_, effect_.amount);
    if (!view_.direct) {
        return amountText(view_, amount, noun);
    }
    amount.plus = static_cast<std::int16_t>(amount.plus + spliceBonus);
    amount.max = static_cast<std::int16_t>(std::min(amount.max + spliceBonus, kMaxNumber));
    const bool needsTarget = amount.of != nullptr && amount.of->needs == Needs::Target;
    // What a card pays and picks, and what it leaves, is not known until it is played.
    const bool later =
        amount.of != nullptr && view_.played &&
        std::ranges::contains(std::array{"x", "picked", "debt", "energy", "hand"}, amount.of->id);
    if (view_.fight == nullptr || later || (needsTarget && !view_.target)) {
        return amountText(view_, amount, noun);
    }
    const Seat other = view_.target.value_or(kPlayer);
    const int now = modify(evaluate(amount, *view_.fight, {.self = view_.self, .chosen = other}, other));
    return amount.of == nullptr ? fmt::format("{} {}", now, noun)
                                : fmt::format("{} ({})", amountText(view_, amount, noun), now);
}

std::string Wording::damage() const {
    return modified(more() + "damage" + (onSelf() ? "" : toTarget()),
                    effect_.onOwnSide() ? 0 : view_.content.bonusOf(view_.card, Splice::Damage),
                    [&](int base) {
                        const auto& fighters = view_.fight->fighters;
                        const std::optional<Seat> victim = onSelf() ? view_.self : view_.target;
                        return attackDamage(fighters[view_.self].traits,
                                            victim ? fighters[*victim].traits : Traits{}, base);
                    });
}

std::string Wording::block() const {
    return modified(more() + "Block" + (onSelf() || toHero() ? "" : toTarget()),
                    onSelf() ? view_.content.bonusOf(view_.card, Splice::Block) : 0, [&](int base) {
                        return onSelf() ? grantedBlock(view_.fight->fighters[view_.self].traits, base) : base;
                    });
}

std::string Wording::some(const std::string& noun) const {
    const Amount count = settled(view_, effect_.amount);
    const bool one = count.of != nullptr && count.of->id != "x" &&
                     (count.plus == 0 ? count.times : count.plus) == 1 && amount("").starts_with('1');
    return count.is(1) ? withArticle(noun) : amount(one ? noun : plural(noun));
}

std::string Wording::cards(std::string_view adjective) const {
    return some(fmt::format("{}{}", adjective, termOf(effect_.filter).text));
}

std::string Wording::picks() const {
    const std::string noun(effect_.verb->picking->from ? termOf(effect_.filter).text : "construct");
    return effect_.pick == Pick::All ? "every " + noun
                                     : some(effect_.pick == Pick::Random ? "random " + noun : noun);
}

std::string Wording::discount() const {
    const int off = effect_.second.plus;
    if (off == 0) {
        return {};
    }
    return off == kMaxDiscount ? ", costing 0" : fmt::format(", costing {} less", off);
}

std::string Wording::move() const {
    return view_.foe != nullptr ? view_.foe->moves[effect_.ref].label.name : "another move";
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
    const auto times = [](int count) {
        return count == 1 ? "once" : (count == 2 ? "twice" : fmt::format("{} times", count));
    };
    if (hits.of == nullptr) {
        return hits.is(1) ? "" : gap + times(hits.plus);
    }
    if (hits.of->id == "x") {
        return gap + amountText(view_, hits, "times");
    }
    const std::string rate =
        rateText(view_, hits) + (hits.max == kMaxNumber ? "" : fmt::format(" (at most {})", times(hits.max)));
    if (hits.plus == 0) {
        return fmt::format("{}{} {}", gap, times(hits.times), rate);
    }
    return fmt::format("{}, and {} {} {}", hits.plus == 1 ? "" : gap + times(hits.plus),
                       times(std::abs(hits.times)), hits.times < 0 ? "less" : "more", rate);
}

std::string Wording::targetName() const {
    switch (effect_.target) {
    case Target::AllEnemies: return "each enemy";
    case Target::RandomEnemy: return "a random enemy";
    case Target::WeakestEnemy: return "the weakest enemy";
    case Target::OtherEnemies: return "each other enemy";
    case Target::Constructs: return "each construct";
    case Target::Ward: return "the ward";
    case Target::Player: return "you";
    case Target::EventSource:
        if (view_.hook == Hook::Attacked) {
            return "the attacker";
        }
        return view_.hook == Hook::Died || view_.hook == Hook::EnemyDied ? "the killer" : "the source";
    default:
        return view_.hook == Hook::ConstructDeployed || view_.hook == Hook::ConstructOverclocked
                   ? "it"
                   : "the target";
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

std::string Wording::gains(std::string_view what) const {
    return fmt::format("{}gain {}", onSelf() ? "" : "you ", what);
}

std::string Wording::heroDoes(const std::string& clause) const {
    return view_.enemy ? "you " + clause : clause;
}

const std::string& Wording::status() const {
    return view_.content.handlers[effect_.ref].label.name;
}

std::string Wording::spelledOutStatus() const {
    const HandlerDef& def = view_.content.handlers[effect_.ref];
    if (!def.spelledOut || !(view_.direct || view_.played) || !onSelf() || effect_.amount.of != nullptr ||
        negative()) {
        return {};
    }
    std::string text = handlerText(view_.content, effect_.ref, effect_.amount.plus, view_.enemy);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return uncapitalised(std::move(text));
}

} // namespace es::spire
