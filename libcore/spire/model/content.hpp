// A snapshot compiled for play: dense tables that refer to each other by index.
#pragma once

#include "spire/model/params.hpp"
#include "spire/model/run_defs.hpp"

#include <algorithm>
#include <utility>

namespace es::spire {

/// Tables are sorted by id, but for `realms` and `difficulties`, which are in playing order, and `abilities`.
struct Content {
    Params params;
    std::vector<CardDef> cards;
    /// Statuses come first, so a status's index is also its handler's.
    std::vector<HandlerDef> handlers;
    int statusCount = 0;
    std::vector<EnemyDef> enemies;
    std::vector<ConstructDef> constructs;
    std::vector<AbilityDef> abilities;
    std::vector<TonicDef> tonics;
    std::array<std::vector<Index>, kOfferedRarities> tonicPools;
    std::vector<RelicDef> relics;
    std::vector<EncounterDef> encounters;
    std::vector<ClassDef> classes;
    std::vector<FactionDef> factions;
    std::vector<Pairing> pairings;
    std::vector<EventDef> events;
    std::vector<QuestDef> quests;
    std::vector<RealmDef> realms;
    /// Tier n is the first n of these together.
    std::vector<DifficultyDef> difficulties;
    std::vector<TutorialDef> tutorials;

    [[nodiscard]] std::span<const HandlerDef> statuses() const {
        return std::span(handlers).first(statusCount);
    }

    /// The card's own keywords and those that its splices and marks add.
    [[nodiscard]] std::uint32_t keywordsOf(Card card) const {
        return card.altered() ? cards[card.def].keywords | addedKeywords(card) : cards[card.def].keywords;
    }
    [[nodiscard]] bool has(Card card, Keyword keyword) const {
        return (keywordsOf(card) & bit(keyword)) != 0;
    }
    /// What this copy adds to each hit (Splice::Damage) or to its block (Splice::Block).
    [[nodiscard]] int bonusOf(Card card, Splice splice) const {
        const int spliced = splice == Splice::Damage ? params.spliceDamage : params.spliceBlock;
        return (card.has(splice) ? spliced : 0) + (card.has(Mark::Anomaly) ? params.anomalyBonus : 0);
    }
    [[nodiscard]] bool matches(Card card, Filter filter) const {
        // No change to a copy changes its type.
        return ((filter > Filter::Clutter && card.altered() ? filtersOf(card) : cards[card.def].filters) &
                bit(filter)) != 0;
    }
    /// A bit for each Filter that the card matches.
    [[nodiscard]] std::uint32_t filtersOf(Card card) const;
    [[nodiscard]] bool canMutate(Card card) const {
        const CardDef& def = cards[card.def];
        return !card.has(Mark::Anomaly) && !def.has(Keyword::Anomaly) &&
               (def.anomaly || (def.type <= CardType::Power && !def.has(Keyword::Unplayable) &&
                                (def.hitsOrBlocks() || std::cmp_greater(def.cost, card.discount))));
    }
    /// What a card that can mutate turns into.
    [[nodiscard]] Card mutated(Card card) const;
    /// The charge that a class's ultimate needs; 0 without one.
    [[nodiscard]] int fullCharge(Index classId) const;
    [[nodiscard]] std::optional<int> findPairing(Index classId, Index factionId) const;

private:
    static std::uint32_t addedKeywords(Card card) {
        return (card.marks & (bit(Mark::Anomaly) | bit(Mark::Echo))) |
               (card.has(Splice::Retain) || card.has(Mark::Retained) ? bit(Keyword::Retain) : 0) |
               (card.has(Splice::Exhaust) ? bit(Keyword::Exhaust) : 0);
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
