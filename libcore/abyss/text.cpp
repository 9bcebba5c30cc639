#include "abyss/text.hpp"

#include "abyss/model/formulas.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace es::abyss {
namespace {

std::string percentText(float fraction) {
    return fmt::format("{}%", rounded(100 * fraction));
}
std::string timeText(int ticks) {
    return fmt::format("{:g}\u00a0s", std::round(secondsIn(ticks) * 100) / 100);
}
std::string onlyIf(bool holds, const std::string& text) {
    return holds ? text : "";
}
std::string sentences(std::initializer_list<std::string> parts) {
    return join(parts, " ");
}

std::string statText(Stat stat, const std::string& amount, const std::string& seconds) {
    return fillBlanks(kStats[std::to_underlying(stat)].text,
                      [&](std::string_view blank) { return blank == "n" ? amount : seconds; }) +
           ".";
}

std::string abilityText(const Ability& ability) {
    const std::string damage = percentText(ability.damage);
    return sentences({onlyIf(ability.heal > 0, fmt::format("Heal {} of your HP.", percentText(ability.heal))),
                      onlyIf(ability.lunge > 0,
                             fmt::format("Rush forward for {} ATK, even through a cracked wall.", damage)),
                      onlyIf(ability.blink > 0, "Appear where you aim."),
                      onlyIf(ability.radius > 0, fmt::format("Strike all round for {} ATK.", damage)),
                      onlyIf(ability.stun > 0, fmt::format("It stuns for {}.", timeText(ability.stun))),
                      onlyIf(ability.knockback > 0, "It throws enemies back."),
                      onlyIf(ability.critCharges > 0,
                             fmt::format("Gain {}.", counted(ability.critCharges, "sure critical"))),
                      fmt::format("Every {}.", timeText(ability.cooldown))});
}

std::string stepsText(std::span<const Perks> steps, const std::function<std::string(std::size_t)>& title) {
    std::vector<std::string> lines;
    for (const Perks& step : steps) {
        lines.push_back(title(lines.size()) + ": " + join(split(perksText(step), "\n"), " "));
    }
    return join(lines, "\n");
}

std::string movesText(const Kind& kind) {
    std::vector<std::string> lines;
    for (const Phase& phase : kind.phases) {
        std::vector<std::string> moves;
        std::ranges::transform(phase.moves, std::back_inserter(moves),
                               [](const Move& move) { return std::string(nameOf(move.kind)); });
        lines.push_back(
            (kind.boss() ? phase.title + ": " + join(moves, ", ") : capitalised(join(moves, ", "))) + ".");
    }
    return join(lines, "\n");
}

std::string classText(const ClassDef& def) {
    std::vector<std::string> lines;
    for (const auto& [title, text] : lessonsOf(def)) {
        lines.push_back(fmt::format("{}: {}", title, text));
    }
    return join(lines, "\n");
}

} // namespace

std::string perksText(const Perks& perks) {
    std::vector<std::string> lines;
    for (const auto [stat, amount] : perks) {
        lines.push_back(statText(stat, std::to_string(amount), fmt::format("{:g}", amount / 1'000.0)));
    }
    return join(lines, "\n");
}

std::string statHelp(Stat stat) {
    return statText(stat, "N", "N/1000");
}

std::vector<Lesson> lessonsOf(const ClassDef& def) {
    std::vector<Lesson> lessons;
    const auto add = [&](bool has, const std::string& title, std::initializer_list<std::string> parts) {
        if (has) {
            lessons.push_back({title, sentences(parts)});
        }
    };
    const SweetSpot& sweet = def.sweetSpot;
    add(sweet.bonus > 0, "Sweet spot",
        {fmt::format("The far end of a swing is a sure critical with +{} damage.", percentText(sweet.bonus)),
         onlyIf(sweet.interrupts, "It breaks a windup."),
         onlyIf(sweet.stun > 0, fmt::format("It stuns for {}.", timeText(sweet.stun))),
         onlyIf(sweet.glance < 1, fmt::format("Nearer hits deal {}.", percentText(sweet.glance)))});
    add(def.cadence.window > 0, "Cadence",
        {fmt::format("Press again just as the swing is ready, for +{} speed and reach.",
                     percentText(def.cadence.bonus))});
    add(def.backstab.angle > 0, "Backstab",
        {fmt::format("A hit from behind deals +{}.", percentText(def.backstab.bonus)),
         onlyIf(def.backstab.bleed > 0, "The enemy bleeds."),
         onlyIf(def.backstab.sprint > 0, "You run faster for a moment.")});
    add(def.thrust.reach > 0, "Flurry",
        {fmt::format("The last of {} lunges through all in a line.", counted(def.combo, "strike"))});
    add(def.ranged(), "Focus zone",
        {fmt::format("A bolt that lands in the far part of your range bursts, for +{} damage.",
                     percentText(def.bolt.focusBonus))});
    add(def.ranged(), "Astral charge",
        {fmt::format("Hold the attack for {} and let go: a sphere for {} ATK passes through {}.",
                     timeText(def.bolt.chargeTicks), percentText(def.bolt.chargeDamage),
                     counted(def.bolt.chargePierces, "foe"))});
    add(def.parry.window > 0, "Parry",
        {fmt::format(
            "The start of a swing stops a blow from in front, or turns a shot back at {}, and heals {} HP.",
            percentText(def.parry.reflection), def.parry.heal)});
    add(!def.perks.empty(), "Gift", {join(split(perksText(def.perks), "\n"), " ")});
    add(true, def.ability.label.name, {abilityText(def.ability)});
    return lessons;
}

std::string rowText(const Content& content, std::string_view table, std::string_view id) {
    const auto of = [&](const auto& rows, const auto& text) {
        const std::optional<int> row = findRow(rows, id);
        return row ? text(rows[*row]) : std::string();
    };
    const auto own = [](const auto& row) { return perksText(row.perks); };
    if (table == "abyss_boons") {
        return of(content.boons, [](const Boon& boon) {
            return stepsText(boon.tiers, [](std::size_t tier) { return fmt::format("Tier {}", tier + 1); });
        });
    }
    if (table == "abyss_archetypes") {
        return of(content.archetypes, [](const Archetype& archetype) {
            return stepsText(archetype.bonuses,
                             [](std::size_t step) { return counted(kSetSizes.at(step), "boon"); });
        });
    }
    if (table == "abyss_enemies" || table == "abyss_bosses") {
        return of(content.kinds, movesText);
    }
    if (table == "abyss_classes") {
        return of(content.classes, classText);
    }
    return table == "abyss_fusions" ? of(content.fusions, own)
                                    : (table == "abyss_relics" ? of(content.relics, own) : "");
}

} // namespace es::abyss
