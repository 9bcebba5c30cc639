#include "spire/text/rules_text.hpp"

#include "base/text.hpp"
#include "spire/effects/verb.hpp"
#include "spire/text/amount_text.hpp"
#include "spire/text/sentences.hpp"

#include <fmt/core.h>

#include <map>

namespace es::spire {
namespace {

using Parts = std::vector<std::string>;

std::string playedText(Perspective view, const Playable& def) {
    view.played = true;
    const std::string requirement = conditionText(view, def.requirement);
    return join(std::array{requirement.empty() ? "" : sentence("only " + requirement),
                           def.spends.stacks == 0
                               ? ""
                               : fmt::format("Spend {} {}.", def.spends.stacks,
                                             view.content.handlers[def.spends.status].label.name),
                           effectsText(view, def.effects)},
                " ");
}

/// "Your next Attack costs 1 less."
std::string nextCardText(const std::string& general) {
    return "Your next " + replaced(replaced(general, "s cost ", " costs "), "Card", "card");
}

} // namespace

std::string keywordName(Keyword keyword) {
    return capitalised(std::string(termOf(keyword).id));
}

std::string cardName(const Content& content, Card card) {
    return content.cards[card.def].label.name + std::string(std::popcount(card.splices), '+');
}

std::string costText(const Content& content, Card card, const Fight* fight) {
    const CardDef& def = content.cards[card.def];
    if (def.has(Keyword::Unplayable) || def.xCost) {
        return def.xCost ? "X" : "";
    }
    return std::to_string(fight != nullptr ? fight->costOf(card) : std::max(def.cost - card.discount, 0));
}

std::string cardText(const Content& content, Card card, const Fight* fight, std::optional<Seat> target) {
    const CardDef& def = content.cards[card.def];
    if (fight != nullptr && !target && std::has_single_bit(fight->livingEnemies)) {
        target = std::countr_zero(fight->livingEnemies);
    }
    Parts parts{
        card.has(Mark::Anomaly) && content.params.anomalyHp > 0
            ? fmt::format("Lose {} HP.", content.params.anomalyHp)
            : "",
        playedText({.content = content, .direct = true, .card = card, .fight = fight, .target = target}, def),
        introduced("if held as your turn ends", {.content = content}, def.heldEffects)};
    for (const Keyword keyword : every<Keyword>()) {
        if ((content.keywordsOf(card) & bit(keyword)) != 0) {
            parts.insert(keyword == Keyword::Unplayable ? parts.begin() : parts.end(),
                         keywordName(keyword) + ".");
        }
    }
    return join(parts, " ");
}

std::string handlerText(const Content& content, Index handler, std::optional<int> stacks, bool onEnemy) {
    const HandlerDef& def = content.handlers[handler];
    const bool ally = def.kind == HandlerKind::Construct;
    Perspective view{.content = content,
                     .enemy = onEnemy || ally,
                     .ally = ally,
                     .stacks = def.kind == HandlerKind::Status ? stacks : 1};
    if (def.kind == HandlerKind::Enemy) {
        view.foe = &*std::ranges::lower_bound(content.enemies, handler, {}, &EnemyDef::handler);
    }
    Parts parts;
    for (const Modifier& modifier : def.modifiers()) {
        const std::string text = possessive(view, modifierText(modifier, view.stacks));
        parts.push_back(def.decay == Decay::AfterCard && isCost(modifier.stat) ? nextCardText(text) : text);
    }
    for (const Trigger& trigger : def.triggers) {
        parts.push_back(triggerText(view, trigger));
    }
    if (def.bursts()) {
        view.stacks = def.burstsAt;
        view.hook = Hook::StatusBurst;
        parts.push_back(
            replaced(introduced(fmt::format("at {} stacks, it bursts", def.burstsAt), view, def.burst),
                     "bursts,", "bursts:"));
    }
    if (def.decay == Decay::AfterRound && parts.size() == 1) {
        return "This round: " + uncapitalised(parts.front());
    }
    // A status that only counts something has no rules of its own to tell.
    if (parts.empty() && def.kind == HandlerKind::Status) {
        parts.push_back(def.label.lore);
    }
    parts.emplace_back(def.decay == Decay::AfterCard ? "" : termOf(def.decay).text);
    return join(parts, " ");
}

std::string abilityText(const Content& content, Index ability) {
    const AbilityDef& def = content.abilities[ability];
    const std::string pace = def.charge > 0     ? fmt::format("Takes {} Charge", def.charge)
                             : def.cooldown > 1 ? fmt::format("Once in {} turns", def.cooldown)
                                                : "Once a turn";
    return fmt::format("{} {}{}.", playedText({.content = content}, def), pace,
                       def.cost > 0 ? fmt::format(", for {} Energy", def.cost) : "");
}

std::string tonicText(const Content& content, Index tonic) {
    return playedText({.content = content}, content.tonics[tonic]);
}

std::string constructText(const Content& content, Index construct) {
    const ConstructDef& def = content.constructs[construct];
    return join(std::array{fmt::format("{} HP.", def.hp),
                           introduced("as your turn ends", {.content = content, .enemy = true, .ally = true},
                                      def.effects),
                           handlerText(content, def.handler, 1, false)},
                " ");
}

std::string relicText(const Content& content, Index relic) {
    const RelicDef& def = content.relics[relic];
    Parts parts{introduced("when taken", {.content = content}, def.onPickup),
                handlerText(content, def.handler, 1, false), runStatsText(def.runStats)};
    for (const RunTrigger& trigger : def.runTriggers) {
        parts.push_back(triggerText(content, trigger));
    }
    return join(parts, " ");
}

std::string moveText(const Content& content, const EnemyDef& enemy, const MoveDef& move, const Fight* fight,
                     Seat seat) {
    const std::string text = effectsText({.content = content,
                                          .enemy = true,
                                          .direct = true,
                                          .foe = &enemy,
                                          .fight = fight,
                                          .self = seat,
                                          .target = kPlayer},
                                         move.effects);
    return text.empty() ? "Wait." : text;
}

std::string protectionText(const Content& content, const Protection& protection) {
    return join(std::array{fmt::format("Keep {} standing for {}; your Block shields it.",
                                       content.constructs[protection.ward].label.name,
                                       counted(protection.turns, "turn")),
                           introduced("if it stands", {.content = content}, protection.onSaved),
                           introduced("if it falls", {.content = content}, protection.onLost)},
                " ");
}

std::string encounterText(const Content& content, const EncounterDef& encounter) {
    return join(std::array{encounter.protection ? protectionText(content, *encounter.protection) : "",
                           introduced("after the victory", {.content = content}, encounter.onVictory)},
                " ");
}

std::string choiceText(const Content& content, const EventChoice& choice) {
    Parts parts;
    if (choice.requirement.applies) {
        parts.push_back(sentence("only " + conditionText({.content = content}, choice.requirement)));
    }
    int total = 0;
    for (const EventOutcome& outcome : choice.outcomes) {
        total += outcome.weight;
    }
    for (const EventOutcome& outcome : choice.outcomes) {
        const std::string text =
            outcome.effects.empty() ? "Nothing happens." : effectsText({.content = content}, outcome.effects);
        parts.push_back(choice.outcomes.size() == 1
                            ? text
                            : fmt::format("{}%: {}", (outcome.weight * 100 + total / 2) / total, text));
    }
    return join(parts, " ");
}

std::string questText(const Content& content, Index quest, int goal, int lastFloor) {
    const QuestDef& def = content.quests[quest];
    const std::string deadline = lastFloor > 0 ? fmt::format("You have until floor {}.", lastFloor)
                                               : fmt::format("You have {}.", counted(def.floors, "floor"));
    return join(std::array{fillBlanks(def.task, [&](std::string_view) { return std::to_string(goal); }),
                           def.floors > 0 ? deadline : "",
                           "Reward: " + uncapitalised(effectsText({.content = content}, def.reward))},
                " ");
}

std::string difficultyText(const Content& content, std::span<const DifficultyDef> tiers) {
    constexpr std::array<std::string_view, kCount<Tier>> kWho{"A realm's first enemies", "Ordinary enemies",
                                                              "Elites", "Bosses"};
    RunStats stats{};
    Effects onStart;
    std::array<std::map<Index, int>, kCount<Tier>> statuses;
    for (const DifficultyDef& tier : tiers) {
        std::ranges::transform(stats, tier.runStats, stats.begin(), std::plus());
        onStart.append_range(tier.onStart);
        for (int each = 0; each < kCount<Tier>; ++each) {
            for (const Stacks& status : tier.enemyStatuses[each]) {
                statuses[each][status.status] += status.stacks;
            }
        }
    }
    Parts parts{runStatsText(stats), introduced("as the run begins", {.content = content}, onStart)};
    for (int each = statuses[0] == statuses[1] ? 1 : 0; each < kCount<Tier>; ++each) {
        Parts held;
        for (const auto& [status, stacks] : statuses[each]) {
            const HandlerDef& def = content.handlers[status];
            const std::string rule =
                tiers.size() == 1 ? fmt::format(" ({})", handlerText(content, status, stacks, true)) : "";
            held.push_back(fmt::format("{} {}{}", stacks, def.label.name, replaced(rule, ".)", ")")));
        }
        parts.push_back(held.empty() ? "" : fmt::format("{} start with {}.", kWho[each], join(held, ", ")));
    }
    return join(parts, " ");
}

std::string spliceText(const Content& content, Splice splice) {
    switch (splice) {
    case Splice::Damage:
        return fmt::format("One card deals {} more damage a hit.", content.params.spliceDamage);
    case Splice::Block: return fmt::format("One card grants {} more Block.", content.params.spliceBlock);
    default:
        return fmt::format("One card gains {}.",
                           keywordName(splice == Splice::Retain ? Keyword::Retain : Keyword::Exhaust));
    }
}

std::string choicePrompt(const Fight& fight) {
    const Picking& picking = *fight.asking().verb->picking;
    const std::string_view noun = picking.from ? termOf(fight.asking().filter).text : "construct";
    const int count = fight.choice.remaining;
    return fmt::format("Choose {} to {}",
                       count == 1 ? withArticle(noun) : fmt::format("{} {}", count, plural(noun)),
                       picking.purpose);
}

} // namespace es::spire
