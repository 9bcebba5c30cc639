// The compiled rows that a fight is played with.
#pragma once

#include "spire/model/effect.hpp"

#include <string>

namespace es::spire {

/// What players see of a row. The rules never read it.
struct Label {
    std::string id;
    std::string name;
    std::string icon;
    std::string lore;
    // Each of these may be empty.
    std::string colour; ///< As #rrggbb.
    std::string motif;
    std::string image; ///< A PNG or JPEG in Base64.
};

/// What the player can set off: a card, an ability or a tonic.
struct Playable {
    int cost = 0;
    Target target = Target::Self;
    Effects effects;
    Stacks spends;
    Condition requirement;
    Label label;
};

struct CardDef : Playable {
    /// The Energy that is sure to be enough for it, while no handler changes costs.
    int energyNeeded = 0;
    std::uint32_t keywords = 0;
    std::uint32_t filters = 0; ///< Those that an unaltered copy matches.
    std::uint32_t splices = 0; ///< Those that would change it.
    CardType type = CardType::Skill;
    Rarity rarity = Rarity::Common;
    bool xCost = false;
    bool guarded = false;   ///< It has a requirement, or spends a status.
    bool plainCost = false; ///< Paying for it only subtracts its cost.
    bool lingers = false;   ///< Left in the hand, it does more than go to the discard pile.
    Effects heldEffects;
    std::optional<Index> classId;
    std::optional<Index> factionId;
    std::optional<Index> anomaly;

    [[nodiscard]] bool has(Keyword keyword) const { return (keywords & bit(keyword)) != 0; }
    /// Rewards and shops may hold it.
    [[nodiscard]] bool offered() const {
        return type <= CardType::Power && ordinal(rarity) < kOfferedRarities;
    }
    [[nodiscard]] bool hitsOrBlocks() const {
        return (splices & (bit(Splice::Damage) | bit(Splice::Block))) != 0;
    }
};

struct AbilityDef : Playable {
    AbilityKind kind = AbilityKind::Innate;
    int cooldown = 1; ///< Turns from one use to the next.
    int charge = 0;
    bool free = false; ///< It has no cost or requirement, and spends no status.
};

struct TonicDef : Playable {
    Rarity rarity = Rarity::Common;
    bool anywhere = false; ///< Its effects also work between fights.
};

/// In the order of their priority bands.
enum class HandlerKind : std::uint8_t { Status, Class, Faction, Enemy, Construct, Relic };
template <>
inline constexpr auto kTerms<HandlerKind> = std::to_array<Term>({
    {"status", "Status"},
    {"class", "Class mechanic"},
    {"faction", "Faction passive"},
    {"enemy", "Trait"},
    {"construct", "Construct"},
    {"relic", "Relic"},
});

/// Anything that answers events or modifies stats: a status, a relic, a mechanic, an enemy's traits.
struct HandlerDef {
    /// Stands among `hooks` when a trigger counts by the turn.
    static constexpr int kTurnCounter = kCount<Hook>;

    std::uint32_t hooks = 0;
    int priority = 0;
    int burstsAt = kMaxCount; ///< The stacks of a status that set off `burst`.
    HandlerKind kind = HandlerKind::Status;
    Decay decay = Decay::Never;
    bool goesNegative = false;
    bool harmful = false;
    bool spelledOut = false;
    bool changesCosts = false;
    /// The place of the first trigger on each hook.
    std::array<std::uint8_t, kCount<Hook>> firstTrigger{};
    std::vector<Trigger> triggers;
    std::vector<Modifier> sums;    ///< Modifiers that count once a stack.
    std::vector<Modifier> factors; ///< Percentages.
    Effects burst;
    Label label; ///< Its id is that of the row that holds it.

    [[nodiscard]] std::vector<Modifier> modifiers() const {
        std::vector<Modifier> all = sums;
        all.append_range(factors);
        return all;
    }
    [[nodiscard]] bool inert() const { return hooks == 0 && sums.empty() && factors.empty(); }
    [[nodiscard]] bool bursts() const { return burstsAt != kMaxCount; }
};

struct WeightedMove {
    int move = 0;
    int weight = 1;
    Condition when;
};

struct MoveDef {
    Effects effects;
    Effects attacks;   ///< Those of its effects that deal damage to the hero or the ward.
    int plainHits = 0; ///< With one attack, whose numbers are fixed: its hits.
    std::vector<WeightedMove> next;
    Label label;
};

struct EnemyDef {
    int minHp = 1;
    int maxHp = 1;
    Index handler = 0;
    bool minion = false; ///< Leaves once only minions are left.
    std::vector<WeightedMove> opening;
    std::vector<MoveDef> moves;
    Label label;
};

/// A construct, or a ward.
struct ConstructDef {
    int hp = 1;
    Index handler = 0;
    Effects effects; ///< At the end of each of the player's turns.
    Label label;
};

} // namespace es::spire
