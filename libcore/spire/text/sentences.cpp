#include "spire/text/sentences.hpp"

#include "base/text.hpp"
#include "spire/effects/quantity.hpp"
#include "spire/effects/verb.hpp"
#include "spire/text/amount_text.hpp"

#include <fmt/core.h>

#include <utility>

namespace es::spire {
namespace {

using Parts = std::vector<std::string>;

/// Appends " and <clause>", without saying how it starts twice.
void conjoin(std::string& text, const std::string& previous, const std::string& clause) {
    std::size_t shared = 0;
    for (const std::string_view start : {"it ", "gain ", "it gains ", "you gain "}) {
        shared = previous.starts_with(start) && clause.starts_with(start) ? start.size() : shared;
    }
    text += " and " + clause.substr(shared);
}

/// In another's trigger, an order would read as the player's: "gain 2" becomes "it gains 2".
std::string withSubject(const Perspective& view, std::string clause) {
    const std::size_t end = std::min(clause.find(' '), clause.size());
    const std::string verb = clause.substr(0, end);
    if (!view.enemy || !view.hook ||
        std::ranges::contains(std::array{"you", "the", "a", "each", "it"}, verb)) {
        return clause;
    }
    return "it " + plural(verb) + clause.substr(end);
}

/// Whether an effect may change what a test counts, so that the next effect must ask again.
bool moves(const Effect& effect, const Quantity& of, Index subject) {
    const bool onStatus = effect.verb->role == Role::Status || effect.verb->role == Role::Cleanse;
    if (of.needs == Needs::Trigger || of.needs == Needs::Victory || of.flag || of.id == "turn" ||
        of.id == "cardsPlayed" || of.id == "x") {
        return false;
    }
    if (of.aboutStatus()) {
        return onStatus && effect.ref == subject;
    }
    return !onStatus && (effect.verb->role != Role::Damage || of.needs == Needs::Target);
}

/// A clause for each effect; neighbours under one condition share it.
Parts clauses(const Perspective& view, const Effects& effects) {
    Parts parts;
    std::string shared;
    std::string previous;
    for (auto next = effects.begin(); next != effects.end();) {
        const Effect& effect = *next;
        const bool further = next != effects.begin() && effect.when.applies && !next[-1].when.applies &&
                             next[-1].verb == effect.verb && next[-1].target == effect.target &&
                             effect.amount.of == nullptr && effect.second.plus <= 1;
        const auto wordsOf = [&](const Effect& each) {
            return withSubject(view, each.verb->text(Wording(view, each, further)));
        };
        std::string clause = wordsOf(effect);
        const auto other = std::find_if(next + 1, effects.end(), [&](const Effect& each) {
            return effect.when.applies || each.when.applies || wordsOf(each) != clause;
        });
        if (const auto times = other - std::exchange(next, other); times > 1) {
            clause += times == 2 ? ", twice" : fmt::format(", {} times", times);
        }
        const std::string kind =
            effect.when.card != Filter::Any ? "if it is " + withArticle(termOf(effect.when.card).text) : "";
        const std::string condition = join(std::array{kind, conditionText(view, effect.when)}, " and ");
        if (!condition.empty() && condition == shared) {
            conjoin(parts.back(), previous, clause);
        } else {
            parts.push_back(join(std::array{condition, clause}, ", "));
        }
        shared = std::ranges::any_of(
                     effect.when.tests,
                     [&](const Test& test) { return moves(effect, *test.value.of, test.value.subject); })
                     ? ""
                     : condition;
        previous = clause;
    }
    return parts;
}

std::string ordinalText(int number) {
    constexpr std::array<std::string_view, 4> kEndings{"th", "st", "nd", "rd"};
    return fmt::format("{}{}", number, kEndings[number % 10 > 3 || number / 10 == 1 ? 0 : number % 10]);
}

/// Takes out of `condition` the test that names what the event is about, and returns that name.
std::optional<std::string> takeSubject(const Content& content, Condition& condition,
                                       std::string_view quantity) {
    for (int i = 0; i < condition.tests.size(); ++i) {
        if (condition.tests[i].value.of->id == quantity && condition.tests[i].admits(1)) {
            const Amount value = condition.tests.take(i).value;
            return value.of->subject != nullptr ? subjectName(content, value) : "";
        }
    }
    return std::nullopt;
}

/// The opening of a trigger, with "{card}" for what it counts. What it says of `rest` is taken out of that.
std::string momentText(const Perspective& view, Hook hook, Condition& rest) {
    const auto asks = [&](std::string_view flag) {
        return takeSubject(view.content, rest, flag).has_value();
    };
    if (hook == Hook::AfterDamageDealt && asks("event.isAttack")) {
        return view.enemy ? "After it lands {card}" : "After you land {card}";
    }
    if (hook == Hook::Attacked && asks("event.fullyBlocked")) {
        return "On blocking {card} in full";
    }
    if (hook == Hook::HpLost && !view.enemy && asks("event.isOwn")) {
        return "When you spend HP";
    }
    if (view.enemy && (hook == Hook::CombatStarted || (hook == Hook::Died && view.ally))) {
        return hook == Hook::Died ? "When destroyed" : "As the fight starts";
    }
    // Players seldom need to tell the two starts of a turn apart.
    const std::string text(termOf(hook == Hook::TurnStarted ? Hook::TurnStarting : hook).text);
    return carriesStatus(hook)
               ? replaced(text, "{status}",
                          takeSubject(view.content, rest, "event.status").value_or("a status"))
               : text;
}

std::string limitText(const Trigger& trigger) {
    if (trigger.limit == 0) {
        return {};
    }
    return fmt::format("{} a {}", trigger.limit == 1 ? "once" : fmt::format("up to {} times", trigger.limit),
                       termOf(trigger.per).id);
}

std::string signedText(std::string_view phrase, int change, std::string_view more, std::string_view less) {
    return replaced(replaced(std::string(phrase), "{n}", std::to_string(std::abs(change))), "{more}",
                    change >= 0 ? more : less);
}

} // namespace

std::string sentence(const std::string& clause) {
    return clause.empty() ? clause : capitalised(clause) + ".";
}

std::string effectsText(const Perspective& view, const Effects& effects) {
    Parts parts = clauses(view, effects);
    std::ranges::transform(parts, parts.begin(), sentence);
    return join(parts, " ");
}

std::string introduced(const std::string& opening, const Perspective& view, const Effects& effects) {
    std::string text;
    std::string previous;
    for (const std::string& clause : clauses(view, effects)) {
        if (text.empty()) {
            text = fmt::format("{}, {}", opening, clause);
        } else if (clause.starts_with("if ") || previous.starts_with("if ")) {
            text += ". Then, " + clause;
        } else {
            conjoin(text, previous, clause);
        }
        previous = clause;
    }
    return sentence(text);
}

std::string triggerText(Perspective view, const Trigger& trigger) {
    view.hook = trigger.on;
    Condition rest = trigger.when;
    const std::string kind(carriesCard(trigger.on) ? termOf(rest.card).text : "hit");
    std::string moment = momentText(view, trigger.on, rest);
    const bool counts = moment.contains("{card}");
    // "Your 3rd Attack each turn" says its limit itself.
    const bool once = counts && trigger.limit == 1 && rest.tests.empty();
    const std::string nth = trigger.every == 1 ? "first " : ordinalText(trigger.every) + " ";
    if (once) {
        moment = fmt::format("{} each {}", replaced(moment, "{card}", "the " + nth + kind),
                             termOf(trigger.per).id);
    } else if (trigger.every == 1) {
        moment = replaced(moment, "{card}", withArticle(kind));
    } else {
        moment = counts || moment.ends_with("of {your} turn")
                     ? replaced(replaced(moment, "{card}", "every " + nth + kind), "{your} ", "every " + nth)
                     : moment + ", every " + nth + "time";
        moment += trigger.per == Period::Turn ? " in a turn" : "";
    }
    moment = possessive(view, moment);
    const std::string condition = conditionText(view, rest);
    // Whose status it is comes first: "On the hero, when..."
    const std::string opening = condition.starts_with("if on ")
                                    ? condition.substr(3) + ", " + uncapitalised(moment)
                                    : join(std::array{uncapitalised(moment), condition}, ", ");
    return introduced(join(std::array{once ? "" : limitText(trigger), opening}, ", "), view, trigger.effects);
}

std::string triggerText(const Content& content, const RunTrigger& trigger) {
    Condition rest = trigger.when;
    std::string moment =
        replaced(std::string(termOf(trigger.on).text), "{card}", withArticle(termOf(rest.card).text));
    if (trigger.on == RunHook::NodeEntered) {
        const std::optional<std::string> type = takeSubject(content, rest, "node");
        moment = replaced(moment, "{node}", withArticle(type ? *type + " node" : "node"));
    }
    return introduced(join(std::array{moment, conditionText({.content = content}, rest)}, ", "),
                      {.content = content}, trigger.effects);
}

std::string modifierText(const Modifier& modifier, std::optional<int> stacks) {
    const bool percent = isPercent(modifier.stat);
    const int change = percent ? modifier.amount - 100 : modifier.amount * stacks.value_or(1);
    if (modifier.stat == Stat::BlockKept && change < 0) {
        return fmt::format("Keep {} less Block between turns.", -change);
    }
    const bool ofCards = modifier.stat == Stat::DrawPerTurn || modifier.stat == Stat::Foresight;
    const std::string cards = ofCards ? (std::abs(change) == 1 ? " card" : " cards") : "";
    std::string text =
        signedText(termOf(modifier.stat).text, change, "more" + cards, ofCards ? "fewer" + cards : "less");
    if (!percent && !stacks) {
        text.insert(text.size() - 1, ", per stack");
    }
    return text;
}

std::string runStatsText(const RunStats& stats) {
    Parts parts;
    for (const RunStat stat : every<RunStat>()) {
        const std::string_view phrase = termOf(stat).text;
        if (const int change = stats[ordinal(stat)]; change != 0) {
            const std::string text =
                signedText(phrase, change, "more", !phrase.contains('%') ? "fewer" : "less");
            parts.push_back(replaced(text, "{s}", std::abs(change) == 1 ? "" : "s"));
        }
    }
    return join(parts, " ");
}

} // namespace es::spire
