#include "support/crowd.hpp"

#include "services/modes.hpp"
#include "services/workspace.hpp"
#include "spire/text/rules_text.hpp"
#include "store/snapshots.hpp"
#include "support/fixtures.hpp"

namespace es::test {
namespace {

/// The ids of the `count` rows that measure most.
template <class Table, class Measure>
std::vector<std::string> longest(const Table& table, std::size_t count, Measure measure) {
    std::vector<spire::Index> rows(table.size());
    std::ranges::iota(rows, spire::Index{0});
    std::ranges::stable_sort(rows, std::greater(), measure);
    std::vector<std::string> ids;
    for (const spire::Index row : std::span(rows).first(count)) {
        ids.push_back(table[row].label.id);
    }
    return ids;
}

} // namespace

void publishCrowd(const QString& database, const std::function<void(content::Tables&)>& edit) {
    const spire::Content& shipped = shippedGame();
    const auto cards =
        longest(shipped.cards, 10, [&](spire::Index card) { return cardText(shipped, {card}).size(); });
    const auto enemies = longest(
        shipped.enemies, 6, [&](spire::Index enemy) { return shipped.enemies[enemy].label.name.size(); });
    const auto relics = longest(shipped.relics, 10, [&](spire::Index relic) {
        return shipped.relics[relic].rarity < spire::Rarity::Starter ? relicText(shipped, relic).size() : 0;
    });
    std::vector<std::string> deck;
    for (int copy = 0; copy < 2; ++copy) {
        deck.append_range(cards);
    }
    const content::Tables original = services::shippedContent();
    content::Tables tables = original;
    const auto change = [&](const std::string& table, const Json& patch,
                            const std::function<bool(const Json&)>& wanted) {
        for (auto [id, row] : original.rows(table)) {
            if (wanted(row)) {
                row.merge_patch(patch);
                tables.put(table, id, row);
            }
        }
    };
    const auto any = [](const Json& /*row*/) { return true; };
    change("classes", {{"startingDeck", deck}, {"startingRelics", relics}, {"maxHp", 999}}, any);
    change("factions", {{"startingCards", nullptr}}, any);
    change("encounters", {{"enemies", enemies}},
           [](const Json& row) { return row.value("tier", "") == "easy"; });
    change("enemies", {{"hp", {400, 400}}},
           [&](const Json& row) { return std::ranges::contains(enemies, row["id"].get<std::string>()); });
    change("combat_params", {{"value", 10}}, [](const Json& row) { return row["id"] == "drawPerTurn"; });
    change("combat_params", {{"value", 6}}, [](const Json& row) { return row["id"] == "energyPerTurn"; });
    if (edit) {
        edit(tables);
    }
    store::addSnapshot(*services::openDatabase(database.toStdString()), tables, "A crowd", std::nullopt);
}

} // namespace es::test
