// The card game's closed vocabularies, each with the ids that content and saves spell it by.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace es::spire {

struct Term {
    std::string_view id;
    std::string_view text;
};

/// The terms of an enumeration, in its order.
template <class Enum>
inline constexpr std::array<Term, 0> kTerms{};

template <class Enum>
constexpr int ordinal(Enum value) {
    return static_cast<int>(value);
}

template <class Enum>
constexpr std::uint32_t bit(Enum value) {
    return 1U << ordinal(value);
}

template <class Enum>
inline constexpr int kCount = static_cast<int>(kTerms<Enum>.size());

template <class Enum>
constexpr const Term& termOf(Enum value) {
    return kTerms<Enum>[ordinal(value)];
}

template <class Enum>
constexpr std::array<Enum, kCount<Enum>> every() {
    std::array<Enum, kCount<Enum>> values{};
    for (int i = 0; i < kCount<Enum>; ++i) {
        values[i] = static_cast<Enum>(i);
    }
    return values;
}

template <class Enum>
constexpr std::optional<Enum> parseTerm(std::string_view id) {
    for (const Enum value : every<Enum>()) {
        if (termOf(value).id == id) {
            return value;
        }
    }
    return std::nullopt;
}

enum class CardType : std::uint8_t { Attack, Skill, Power, Status, Curse };
template <>
inline constexpr auto kTerms<CardType> = std::to_array<Term>({
    {"attack", "Deals damage."},
    {"skill", "Defends or prepares."},
    {"power", "Leaves play and lasts for the fight."},
    {"status", "Clutter that a fight adds."},
    {"curse", "Clutter that stays in the deck."},
});

enum class Rarity : std::uint8_t { Common, Uncommon, Rare, Starter, Special };
template <>
inline constexpr auto kTerms<Rarity> = std::to_array<Term>({
    {"common", "Offered often."},
    {"uncommon", "Offered at times."},
    {"rare", "Offered seldom, and after bosses."},
    {"starter", "Only what a hero begins with."},
    {"special", "Only granted by an effect."},
});
/// The rarities that rewards and shops draw from come first.
inline constexpr int kOfferedRarities = 3;

enum class Keyword : std::uint8_t { Innate, Retain, Ethereal, Overload, Exhaust, Unplayable };
template <>
inline constexpr auto kTerms<Keyword> = std::to_array<Term>({
    {"innate", "Starts each fight on top of the draw pile."},
    {"retain", "Stays in the hand when the turn ends."},
    {"ethereal", "Exhausts if it is in the hand when the turn ends."},
    {"overload", "May borrow energy from the next turn."},
    {"exhaust", "Once played, is gone for the rest of the fight."},
    {"unplayable", "Cannot be played."},
});

enum class Target : std::uint8_t { Chosen, Self, AllEnemies, RandomEnemy, Player, EventSource, EventTarget };
template <>
inline constexpr auto kTerms<Target> = std::to_array<Term>({
    {"enemy", "The enemy that the player picks."},
    {"self", "Whoever acts."},
    {"allEnemies", "Every living monster."},
    {"randomEnemy", "A living monster, drawn again for each hit."},
    {"player", "The hero."},
    {"eventSource", "Whoever caused the trigger's event, such as the attacker."},
    {"eventTarget", "Whoever the trigger's event happened to."},
});

enum class Pile : std::uint8_t { Hand, Draw, Discard, Exhaust };
template <>
inline constexpr auto kTerms<Pile> = std::to_array<Term>({
    {"hand", "hand"},
    {"draw", "draw pile"},
    {"discard", "discard pile"},
    {"exhaust", "exhaust pile"},
});

/// The moments of a fight that triggers answer. The first six reach everyone.
enum class Hook : std::uint8_t {
    CombatStarted,
    BeforeCardPlayed,
    AfterCardPlayed,
    EnemyDied,
    CombatEnded,
    CombatReward,
    BlockClearing,
    TurnStarting,
    TurnStarted,
    TurnEnding,
    BeforeEnemyAction,
    AfterDamageDealt,
    Attacked,
    BlockGained,
    CardExhausted,
    Died,
};
template <>
inline constexpr auto kTerms<Hook> = std::to_array<Term>({
    {"CombatStarted", "At the start of each fight"},
    {"BeforeCardPlayed", "Before {card} is played"},
    {"AfterCardPlayed", "After {card} is played"},
    {"EnemyDied", "When an enemy dies"},
    {"CombatEnded", "At the end of each fight"},
    {"CombatReward", "After each victory"},
    {"BlockClearing", "When {your} Block would clear"},
    {"TurnStarting", "At the start of {your} turn"},
    {"TurnStarted", "Once {your} turn has begun"},
    {"TurnEnding", "At the end of {your} turn"},
    {"BeforeEnemyAction", "On an enemy, before it acts"},
    {"AfterDamageDealt", "After dealing damage"},
    {"Attacked", "When attacked"},
    {"BlockGained", "On gaining Block"},
    {"CardExhausted", "When {card} is exhausted"},
    {"Died", "On death"},
});

constexpr bool reachesEveryone(Hook hook) {
    return hook <= Hook::CombatReward;
}
constexpr bool carriesCard(Hook hook) {
    return hook == Hook::BeforeCardPlayed || hook == Hook::AfterCardPlayed || hook == Hook::CardExhausted;
}
constexpr bool cancellable(Hook hook) {
    return hook == Hook::BeforeCardPlayed || hook == Hook::BeforeEnemyAction || hook == Hook::BlockClearing;
}

/// What modifiers change. Sums count once a stack; percentages count once, and multiply.
enum class Stat : std::uint8_t {
    AttackDamage,
    BlockGained,
    BlockKept,
    EnergyPerTurn,
    DrawPerTurn,
    AttackPercent,
    AttackedPercent,
    BlockPercent,
};
template <>
inline constexpr auto kTerms<Stat> = std::to_array<Term>({
    {"attackDamage", "Each hit deals {n} {more} damage."},
    {"blockGained", "{Cards} grant {n} {more} Block."},
    {"blockKept", "Keep up to {n} Block between turns."},
    {"energyPerTurn", "Start each turn with {n} {more} Energy."},
    {"drawPerTurn", "Draw {n} {more} each turn."},
    {"attackPercent", "Attacks deal {n}% {more} damage."},
    {"attackedPercent", "Take {n}% {more} damage from attacks."},
    {"blockPercent", "{Cards} grant {n}% {more} Block."},
});

constexpr bool isPercent(Stat stat) {
    return stat >= Stat::AttackPercent;
}

enum class Decay : std::uint8_t { Never, EachRound, AfterRound, AfterHit };
template <>
inline constexpr auto kTerms<Decay> = std::to_array<Term>({
    {"never", ""},
    {"eachRound", "Loses a stack each round."},
    {"afterRound", "Ends with the round."},
    {"afterHit", "Ends after one hit."},
});

/// An upgrade to one copy of a card.
enum class Splice : std::uint8_t { Damage, Block, Retain, Exhaust };
template <>
inline constexpr auto kTerms<Splice> = std::to_array<Term>({
    {"damageBoost", "Edge"},
    {"blockBoost", "Plating"},
    {"retain", "Tether"},
    {"exhaust", "Fuse"},
});

enum class NodeType : std::uint8_t { Combat, Elite, Event, Shop, Rest, Treasure, Anchor, Boss };
template <>
inline constexpr auto kTerms<NodeType> = std::to_array<Term>({
    {"combat", "Fight"},
    {"elite", "Elite"},
    {"event", "Event"},
    {"shop", "Shop"},
    {"rest", "Rest"},
    {"treasure", "Treasure"},
    {"anchor", "Anchor"},
    {"boss", "Boss"},
});

enum class Tier : std::uint8_t { Easy, Normal, Elite, Boss };
template <>
inline constexpr auto kTerms<Tier> = std::to_array<Term>({
    {"easy", "One of a realm's first fights."},
    {"normal", "An ordinary fight."},
    {"elite", "Met at elite nodes."},
    {"boss", "Ends the realm."},
});

enum class Outcome : std::uint8_t { Open, Victory, Defeat, Abandoned };
template <>
inline constexpr auto kTerms<Outcome> = std::to_array<Term>({
    {"open", "In progress"},
    {"victory", "Victory"},
    {"defeat", "Failed echo"},
    {"abandoned", "Abandoned"},
});

} // namespace es::spire
