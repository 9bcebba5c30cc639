// A snapshot compiled for play: dense tables that refer to each other by index.
#pragma once

#include "spire/model/effect.hpp"
#include "spire/model/limits.hpp"
#include "spire/model/params.hpp"

#include <algorithm>
#include <string>

namespace es::spire {

/// What players see of a row. The rules never read it.
struct Label {
    std::string id;
    std::string name;
    std::string icon;
    std::string lore;
};

struct CardDef {
    int cost = 0;
    /// The least energy at which it can be played, with Overload, cost 0 and Unplayable worked in.
    int energyNeeded = 0;
    std::uint32_t keywords = 0;
    CardType type = CardType::Skill;
    Target target = Target::Self;
    Rarity rarity = Rarity::Common;
    std::uint32_t splices = 0; ///< Those that would change it.
    Effects effects;
    Effects heldEffects;
    std::optional<Index> classId;
    std::optional<Index> factionId;
    Label label;

    [[nodiscard]] bool has(Keyword keyword) const { return (keywords & bit(keyword)) != 0; }
};

/// In the order of their priority bands.
enum class HandlerKind : std::uint8_t { Status, Class, Faction, Enemy, Relic };
template <>
inline constexpr auto kTerms<HandlerKind> = std::to_array<Term>({
    {"status", "Status"},
    {"class", "Class mechanic"},
    {"faction", "Faction passive"},
    {"enemy", "Trait"},
    {"relic", "Relic"},
});

/// Anything that answers events or modifies stats: a status, a relic, a mechanic, an enemy's traits.
struct HandlerDef {
    std::uint32_t hooks = 0;
    int priority = 0;
    HandlerKind kind = HandlerKind::Status;
    Decay decay = Decay::Never;
    bool goesNegative = false;
    bool harmful = false;
    bool spelledOut = false;
    std::vector<Trigger> triggers;
    std::vector<Modifier> sums;    ///< Modifiers that count once a stack.
    std::vector<Modifier> factors; ///< Percentages.
    Label label;                   ///< Its id is that of the row that holds it.

    [[nodiscard]] std::vector<Modifier> modifiers() const {
        std::vector<Modifier> all = sums;
        all.insert(all.end(), factors.begin(), factors.end());
        return all;
    }
    [[nodiscard]] bool inert() const { return triggers.empty() && sums.empty() && factors.empty(); }
};

struct WeightedMove {
    int move = 0;
    int weight = 1;
};

struct MoveDef {
    Effects effects;
    std::vector<WeightedMove> next;
    Label label;
};

struct EnemyDef {
    int minHp = 1;
    int maxHp = 1;
    Index handler = 0;
    std::vector<WeightedMove> opening;
    std::vector<MoveDef> moves;
    Label label;
};

struct RelicDef {
    Rarity rarity = Rarity::Common;
    Index handler = 0;
    std::optional<Index> classId;
    Effects onPickup;
    Label label;
};

struct EncounterDef {
    Tier tier = Tier::Normal;
    int weight = 1;
    std::vector<Index> enemies;
    Label label;
};

struct ClassDef {
    int maxHp = 1;
    Index handler = 0;
    std::vector<Index> deck;
    std::vector<Index> relics;
    Label label;
};

struct FactionDef {
    Index handler = 0;
    std::vector<Index> cards;
    Label label;
};

/// A class and a faction that may go together, with the cards that their runs are offered.
struct Pairing {
    Index classId = 0;
    Index factionId = 0;
    std::array<std::vector<Index>, kOfferedRarities> cardPools;
};

struct EventOutcome {
    int weight = 1;
    std::string text;
    Effects effects;
};

struct EventChoice {
    std::string label;
    Condition requirement;
    std::vector<EventOutcome> outcomes;
};

struct EventDef {
    int weight = 1;
    std::vector<EventChoice> choices;
    Label label; ///< Its lore is the scene.
};

struct RealmDef {
    int order = 0;
    int rows = 0;
    int minWidth = 0;
    int maxWidth = 0;
    int branchPercent = 0;
    int sightRows = 0;
    int firstEliteRow = 0;
    int easyFights = 0;
    std::array<int, kCount<NodeType>> weights{};
    std::array<std::vector<Index>, kCount<Tier>> encounters;
    std::vector<Index> events;
    Label label;
};

/// Tables are sorted by id, but for `realms`, which are in playing order.
struct Content {
    Params params;
    std::vector<CardDef> cards;
    /// Statuses come first, so a status's index is also its handler's.
    std::vector<HandlerDef> handlers;
    int statusCount = 0;
    std::vector<EnemyDef> enemies;
    std::vector<RelicDef> relics;
    std::vector<EncounterDef> encounters;
    std::vector<ClassDef> classes;
    std::vector<FactionDef> factions;
    std::vector<Pairing> pairings;
    std::vector<EventDef> events;
    std::vector<RealmDef> realms;

    [[nodiscard]] std::span<const HandlerDef> statuses() const {
        return std::span(handlers).first(statusCount);
    }

    /// The card's own keywords and those that its splices add.
    [[nodiscard]] std::uint32_t keywordsOf(Card card) const {
        std::uint32_t keywords = cards[card.def].keywords;
        if (card.splices != 0) {
            keywords |= card.has(Splice::Retain) ? bit(Keyword::Retain) : 0;
            keywords |= card.has(Splice::Exhaust) ? bit(Keyword::Exhaust) : 0;
        }
        return keywords;
    }
};

/// The row with exactly this id, in a table that is sorted by id.
template <class Table>
std::optional<Index> findRow(const Table& table, std::string_view id) {
    const auto idOf = [](const auto& row) -> std::string_view { return row.label.id; };
    const auto found = std::ranges::lower_bound(table, id, {}, idOf);
    if (found == table.end() || idOf(*found) != id) {
        return std::nullopt;
    }
    return static_cast<Index>(found - table.begin());
}

} // namespace es::spire
