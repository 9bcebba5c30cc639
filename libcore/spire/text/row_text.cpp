#include "spire/text/row_text.hpp"

#include "base/text.hpp"
#include "spire/text/rules_text.hpp"

#include <fmt/core.h>

namespace es::spire {
namespace {

std::string enemyText(const Content& content, Index index) {
    const EnemyDef& enemy = content.enemies[index];
    std::vector<std::string> lines{handlerText(content, enemy.handler, 1, true)};
    for (const MoveDef& move : enemy.moves) {
        lines.push_back(fmt::format("{}: {}", move.label.name, moveText(content, enemy, move)));
    }
    return join(lines, "\n");
}

std::string eventText(const Content& content, Index index) {
    std::vector<std::string> lines;
    for (const EventChoice& choice : content.events[index].choices) {
        lines.push_back(fmt::format("{}: {}", choice.label, choiceText(content, choice)));
    }
    return join(lines, "\n");
}

template <class Def>
std::string heroText(const Content& content, const Def& def) {
    std::vector<std::string> lines{handlerText(content, def.handler, 1, false)};
    for (const Index ability : def.abilities) {
        lines.push_back(
            fmt::format("{}: {}", content.abilities[ability].label.name, abilityText(content, ability)));
    }
    return join(lines, "\n");
}

} // namespace

std::string rowText(const Content& content, std::string_view table, std::string_view id) {
    const auto describe = [&](std::string_view name, const auto& rows, const auto& text) {
        const std::optional<Index> index = table == name ? findRow(rows, id) : std::nullopt;
        return index ? text(*index) : std::string();
    };
    const auto handler = [&](Index index) { return handlerText(content, index, std::nullopt, false); };
    for (const DifficultyDef& tier : content.difficulties) {
        if (table == "difficulty_tiers" && tier.label.id == id) {
            return difficultyText(content, {&tier, 1});
        }
    }
    return describe("constructs", content.constructs, [&](Index i) { return constructText(content, i); }) +
           describe("tonics", content.tonics, [&](Index i) { return tonicText(content, i); }) +
           describe("encounters", content.encounters,
                    [&](Index i) { return encounterText(content, content.encounters[i]); }) +
           describe("quest_templates", content.quests,
                    [&](Index i) { return questText(content, i, content.quests[i].maxGoal); }) +
           describe("cards", content.cards, [&](Index i) { return cardText(content, {i, 0}); }) +
           describe("statuses", content.statuses(), handler) +
           describe("relics", content.relics, [&](Index i) { return relicText(content, i); }) +
           describe("enemies", content.enemies, [&](Index i) { return enemyText(content, i); }) +
           describe("classes", content.classes,
                    [&](Index i) { return heroText(content, content.classes[i]); }) +
           describe("factions", content.factions,
                    [&](Index i) { return heroText(content, content.factions[i]); }) +
           describe("random_events", content.events, [&](Index i) { return eventText(content, i); });
}

} // namespace es::spire
