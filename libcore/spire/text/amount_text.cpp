#include "spire/text/amount_text.hpp"

#include "base/text.hpp"
#include "spire/effects/quantity.hpp"

#include <fmt/core.h>

namespace es::spire {
namespace {

constexpr std::string_view kCounted = "the number of ";

/// What `event.amount` is in a trigger.
std::string_view amountNoun(std::optional<Hook> hook) {
    // Between fights, only a payment has an amount.
    if (!hook) {
        return "gold paid";
    }
    switch (*hook) {
    case Hook::AfterCardPlayed: return "Energy paid";
    case Hook::Overloaded: return "Energy borrowed";
    case Hook::AfterDamageDealt: return "HP taken";
    case Hook::Attacked:
    case Hook::HpLost: return "HP lost";
    case Hook::BlockGained: return "Block gained";
    case Hook::EnemyDied:
    case Hook::Died: return "overkill";
    default: return carriesStatus(*hook) ? "stacks added" : "amount";
    }
}

std::string rangeText(const Test& test, bool having) {
    const std::string_view unit = test.value.of->id.ends_with("Percent") ? "%" : "";
    if (test.atMost() == 0 && !test.atLeast()) {
        return having ? "no" : "0";
    }
    if (test.atLeast() && test.atMost()) {
        return *test.atLeast() == *test.atMost()
                   ? fmt::format("exactly {}{}", *test.atLeast(), unit)
                   : fmt::format("{} to {}{}", *test.atLeast(), *test.atMost(), unit);
    }
    if (test.atLeast() == 1 && having) {
        return "any";
    }
    return test.atLeast() ? fmt::format("{}{} or more", *test.atLeast(), unit)
                          : fmt::format(fmt::runtime(having ? "at most {}{}" : "{}{} or less"),
                                        test.atMost().value_or(0), unit);
}

std::string testText(const Perspective& view, const Test& test) {
    const Quantity& of = *test.value.of;
    if (of.flag) {
        return named(view, test.value, test.admits(1) ? of.phrase : of.unit);
    }
    if (of.id == "turn") {
        return "it is turn " +
               replaced(replaced(replaced(rangeText(test, false), "exactly ", ""), "more", "later"), "less",
                        "earlier");
    }
    if (of.having.empty()) {
        return fmt::format("{} is {}", named(view, test.value, of.phrase), rangeText(test, false));
    }
    std::string text(of.having);
    if (test.atLeast() == 1 && !test.atMost()) {
        // What can be counted takes an article.
        text = replaced(std::move(text), "{range} {subjects}", "{a subject}");
        text = text.ends_with("{s}") ? replaced(replaced(text, "{range}", "a"), "{s}", "") : text;
    }
    const bool one = test.atMost() == 1;
    text = replaced(replaced(std::move(text), "{range}", rangeText(test, true)), "{s}", one ? "" : "s");
    text = replaced(std::move(text), "{subjects}", one ? "{subject}" : "{subjects}");
    return named(view, test.value, text);
}

} // namespace

std::string subjectName(const Content& content, const Amount& amount) {
    const Subject& subject = *amount.of->subject;
    if (subject.table.empty()) {
        constexpr std::array<std::string_view, kCount<Tier>> kTiers{
            "an ambush or one of a realm's first", "an ordinary one", "with an elite", "with a boss"};
        return std::string(subject.key == "tier" ? kTiers[amount.subject]
                                                 : subject.terms[amount.subject].text);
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
    // A card does not count itself.
    const bool others = amount.of->id == "cardsPlayed" && view.direct && !view.enemy;
    const std::string name =
        amount.of->subject != nullptr ? (others ? "other " : "") + subjectName(view.content, amount) : "";
    return fillBlanks(possessive(view, phrase), [&](std::string_view blank) {
        if (blank == "the amount" || blank == "point of it") {
            return fmt::format("{}{}", blank == "the amount" ? "the " : "", amountNoun(view.hook));
        }
        return blank == "subjects"
                   ? plural(name)
                   : (blank == "a subject" ? replaced(withArticle(name), "an other", "another") : name);
    });
}

Amount settled(const Perspective& view, const Amount& amount) {
    if (amount.of != nullptr && amount.of->id == "stacks" && view.stacks) {
        return {.plus = static_cast<std::int16_t>(scaled(amount, *view.stacks))};
    }
    return amount;
}

std::string rateText(const Perspective& view, const Amount& amount) {
    const Quantity& of = *amount.of;
    if (of.flag) {
        return "if " + named(view, amount, of.phrase);
    }
    if (of.id == "picked") {
        return amount.per == 1 ? "for each" : fmt::format("for every {}", amount.per);
    }
    if (amount.per == 1) {
        return "per " + named(view, amount, of.unit);
    }
    return fmt::format(
        "per {} {}", amount.per,
        named(view, amount, of.phrase.starts_with(kCounted) ? of.phrase.substr(kCounted.size()) : of.unit));
}

std::string amountText(const Perspective& view, const Amount& written, std::string_view noun) {
    const Amount amount = settled(view, written);
    if (amount.of == nullptr) {
        return fmt::format("{} {}", amount.plus, noun);
    }
    const std::string cap = amount.max == kMaxNumber ? "" : fmt::format(" (at most {} in all)", amount.max);
    if (amount.of->id == "x" && amount.per == 1) {
        return fmt::format("{}X{} {}{}", amount.times == 1 ? "" : std::to_string(amount.times),
                           amount.plus == 0 ? "" : fmt::format("{:+}", amount.plus), noun, cap);
    }
    const bool counts = amount.of->phrase.starts_with(kCounted) || amount.of->id == "stacks" ||
                        amount.of->id == "picked" || amount.of->flag;
    if (amount.plus == 0 && amount.times == 1 && amount.per == 1 && !counts) {
        return fmt::format("{} equal to {}{}", noun, named(view, amount, amount.of->phrase), cap);
    }
    const std::string rate = rateText(view, amount);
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
