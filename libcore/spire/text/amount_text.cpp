#include "spire/text/amount_text.hpp"

#include "base/text.hpp"
#include "spire/effects/quantity.hpp"

#include <fmt/core.h>

namespace es::spire {
namespace {

/// What `event.amount` is in a trigger.
std::string_view amountNoun(std::optional<Hook> hook) {
    switch (hook.value_or(Hook::CombatStarted)) {
    case Hook::AfterCardPlayed: return "Energy paid";
    case Hook::Overloaded: return "Energy borrowed";
    case Hook::AfterDamageDealt: return "HP taken";
    case Hook::Attacked:
    case Hook::HpLost: return "HP lost";
    case Hook::BlockGained: return "Block gained";
    case Hook::EnemyDied:
    case Hook::Died: return "overkill";
    default: return "amount";
    }
}

std::string rangeText(const Test& test, bool having) {
    const std::string_view unit = test.value.of->id.ends_with("Percent") ? "%" : "";
    if (test.atMost == 0 && !test.atLeast) {
        return having ? "no" : "0";
    }
    if (test.atLeast && test.atMost) {
        return *test.atLeast == *test.atMost ? fmt::format("exactly {}{}", *test.atLeast, unit)
                                             : fmt::format("{} to {}{}", *test.atLeast, *test.atMost, unit);
    }
    if (test.atLeast == 1 && having) {
        return "any";
    }
    return test.atLeast ? fmt::format("{}{} or more", *test.atLeast, unit)
                        : fmt::format(fmt::runtime(having ? "at most {}{}" : "{}{} or less"),
                                      test.atMost.value_or(0), unit);
}

std::string testText(const Perspective& view, const Test& test) {
    const Quantity& of = *test.value.of;
    if (of.flag) {
        return named(view, test.value, test.admits(1) ? of.phrase : of.unit);
    }
    if (of.id == "turn" && test.atLeast) {
        return "it is turn " + (test.atMost ? replaced(rangeText(test, false), "exactly ", "")
                                            : fmt::format("{} or later", *test.atLeast));
    }
    if (of.having.empty()) {
        return fmt::format("{} is {}", named(view, test.value, of.phrase), rangeText(test, false));
    }
    const bool one = test.atMost == 1;
    std::string text = replaced(std::string(of.having), "{range}", rangeText(test, true));
    text = replaced(replaced(std::move(text), "{s}", one ? "" : "s"), "{subjects}",
                    one ? "{subject}" : "{subjects}");
    return named(view, test.value, text);
}

} // namespace

std::string subjectName(const Content& content, const Amount& amount) {
    const Subject& subject = *amount.of->subject;
    if (subject.table.empty()) {
        const Term& term = subject.terms[amount.subject];
        return std::string(subject.key == "tier" ? term.id : term.text);
    }
    if (subject.table == "classes" || subject.table == "factions") {
        return (subject.table == "classes" ? content.classes[amount.subject].label
                                           : content.factions[amount.subject].label)
            .name;
    }
    return (subject.table == "relics" ? content.relics[amount.subject].label
                                      : content.handlers[amount.subject].label)
        .name;
}

std::string named(const Perspective& view, const Amount& amount, std::string_view phrase) {
    const std::string name = amount.of->subject != nullptr ? subjectName(view.content, amount) : "";
    return fillBlanks(possessive(view, phrase), [&](std::string_view blank) {
        if (blank == "the amount" || blank == "point of it") {
            return fmt::format("{}{}", blank == "the amount" ? "the " : "", amountNoun(view.hook));
        }
        return blank == "subjects" ? plural(name) : (blank == "a subject" ? withArticle(name) : name);
    });
}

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
    const std::string cap = amount.max == kMaxNumber ? "" : fmt::format(" (up to {})", amount.max);
    if (amount.of->id == "x" && amount.per == 1) {
        return fmt::format("{}X{} {}{}", amount.times == 1 ? "" : std::to_string(amount.times),
                           amount.plus == 0 ? "" : fmt::format("{:+}", amount.plus), noun, cap);
    }
    const bool counts = amount.of->phrase.starts_with("the number of") || amount.of->id == "stacks" ||
                        amount.of->id == "picked" || amount.of->flag;
    if (amount.plus == 0 && amount.times == 1 && amount.per == 1 && !counts) {
        return fmt::format("{} equal to {}{}", noun, named(view, amount, amount.of->phrase), cap);
    }
    std::string rate = "per " + named(view, amount, amount.of->unit);
    if (amount.of->flag) {
        rate = "if " + named(view, amount, amount.of->phrase);
    } else if (amount.of->id == "picked") {
        rate = amount.per == 1 ? "for each" : fmt::format("for every {}", amount.per);
    } else if (amount.per > 1) {
        rate = fmt::format("per {} {}", amount.per,
                           named(view, amount,
                                 amount.of->phrase.starts_with("the number of")
                                     ? amount.of->phrase.substr(std::string_view("the number of ").size())
                                     : amount.of->unit));
    }
    if (amount.plus == 0) {
        return fmt::format("{} {} {}{}", amount.times, noun, rate, cap);
    }
    return fmt::format("{} {}, {} {} {}{}", amount.plus, noun, amount.times < 0 ? "less" : "plus",
                       std::abs(amount.times), rate, cap);
}

std::string conditionText(const Perspective& view, const Condition& condition) {
    std::vector<std::string> parts;
    for (const Test& test : condition.tests) {
        parts.push_back(testText(view, test));
    }
    return parts.empty() ? "" : "if " + join(parts, " and ");
}

} // namespace es::spire
