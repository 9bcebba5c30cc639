#include "spire/compile/rows.hpp"

#include "base/text.hpp"
#include "spire/effects/quantity.hpp"

#include <utility>

namespace es::spire {
namespace {

bool changesCosts(const Modifier& modifier) {
    return isCost(modifier.stat) || modifier.stat == Stat::OverloadDebt;
}

/// Chains the triggers of each hook, so that a signal goes straight to them.
void linkTriggers(HandlerDef& def) {
    for (auto place = static_cast<int>(def.triggers.size()) - 1; place >= 0; --place) {
        Trigger& trigger = def.triggers[place];
        std::uint8_t& first = def.firstTrigger[ordinal(trigger.on)];
        trigger.next = static_cast<std::uint8_t>((def.hooks & bit(trigger.on)) != 0 ? first - place : 0);
        trigger.simple =
            trigger.next == 0 && !trigger.when.applies && trigger.counter < 0 && trigger.effects.size() == 1;
        trigger.screened = trigger.next == 0 && (trigger.limit > 0 || trigger.when.card != Filter::Any);
        trigger.posthumous = outlastsDeath(trigger.on);
        first = static_cast<std::uint8_t>(place);
        def.hooks |= bit(trigger.on);
        def.hooks |= trigger.counter >= 0 && trigger.per == Period::Turn ? bit(HandlerDef::kTurnCounter) : 0;
    }
}

} // namespace

Label compileLabel(const Source& row) {
    const auto given = [&](const std::string& key) { return row.has(key) ? row[key].text() : std::string(); };
    return {row["id"].text(),   row["name"].text(),
            row["icon"].text(), row[row.has("lore") ? "lore" : "text"].text(),
            given("colour"),    given("motif"),
            given("image")};
}

Index addHandler(Content& content, HandlerKind kind, Label label, const Source* source, const Site& owner,
                 const std::string& triggersKey) {
    HandlerDef def{.kind = kind, .label = std::move(label)};
    if (source != nullptr) {
        def.triggers = compileTriggers((*source)[triggersKey], owner);
        std::uint32_t seen = 0;
        for (const Source& modifier :
             source->has("modifiers") ? (*source)["modifiers"].items() : std::vector<Source>()) {
            const auto stat = modifier["stat"].term<Stat>();
            if ((std::exchange(seen, seen | bit(stat)) & bit(stat)) != 0) {
                modifier["stat"].report("this stat already has a modifier here");
            }
            (isPercent(stat) ? def.factors : def.sums).push_back({stat, modifier["amount"].number()});
        }
    }
    linkTriggers(def);
    def.changesCosts = std::ranges::any_of(def.sums, changesCosts);
    content.handlers.push_back(std::move(def));
    return static_cast<Index>(content.handlers.size() - 1);
}

Playable compilePlayable(const Source& source, Label label, Target aim) {
    Playable playable{.cost = source.json().value("cost", 0),
                      .target = source.has("target") ? source["target"].term<Target>() : aim,
                      .requirement = compileCondition(source, {Site::Kind::Held}),
                      .label = std::move(label)};
    playable.effects = compileEffects(source["effects"], {Site::Kind::Played, playable.target});
    if (source.has("spends")) {
        playable.spends = {source["spends"]["statusId"].rowOf("statuses"),
                           source["spends"]["stacks"].number()};
    }
    for (const Test& test : playable.requirement.tests) {
        if (test.value.of->needs == Needs::Target) {
            source["if"].report(fmt::format("{} has no value before a target is picked", test.value.of->id));
        }
    }
    return playable;
}

RunStats compileRunStats(const Source& row) {
    RunStats stats{};
    for (const Source& modifier : row["runModifiers"].items()) {
        stats[ordinal(modifier["stat"].term<RunStat>())] += modifier["amount"].number();
    }
    return stats;
}

std::string compileStory(const Source& text) {
    fillBlanks(text.text(), [&](std::string_view name) {
        if (!parseTerm<Blank>(name)) {
            std::vector<std::string> known;
            known.reserve(kCount<Blank>);
            for (const Term& blank : kTerms<Blank>) {
                known.emplace_back(blank.id);
            }
            text.report(
                fmt::format("{} is no blank; the blanks are {}", content::quote(name), join(known, ", ")));
        }
        return std::string();
    });
    return text.text();
}

} // namespace es::spire
