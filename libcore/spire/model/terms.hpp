// The closed vocabularies of cards and fights.
#pragma once

#include "spire/model/term.hpp"

namespace es::spire {

enum class CardType : std::uint8_t { Attack, Skill, Power, Status, Curse };
template <>
inline constexpr auto kTerms<CardType> = std::to_array<Term>({
    {"attack", "Deals damage."},
    {"skill", "Defends or prepares."},
    {"power", "Leaves play and lasts for the fight."},
    {"status", "Clutter that a fight adds."},
    {"curse", "Clutter that stays in the deck."},
});

/// A kind of card, for conditions, counts and picks. The first five are the card types.
enum class Filter : std::uint8_t {
    Attack,
    Skill,
    Power,
    Status,
    Curse,
    Clutter,
    Anomaly,
    Echo,
    Overload,
    Exhaust,
    Free,
    Any
};
template <>
inline constexpr auto kTerms<Filter> = std::to_array<Term>({
    {"attack", "Attack"},
    {"skill", "Skill"},
    {"power", "Power"},
    {"status", "Status"},
    {"curse", "Curse"},
    {"clutter", "Status or Curse"},
    {"anomaly", "Anomaly"},
    {"echo", "Echo"},
    {"overload", "Overload card"},
    {"exhaust", "Exhaust card"},
    {"free", "0-cost card"},
    {"any", "card"},
});

/// Who decides which cards or constructs an effect takes.
enum class Pick : std::uint8_t { Choose, Random, All };
template <>
inline constexpr auto kTerms<Pick> = std::to_array<Term>({
    {"choose", "The player picks."},
    {"random", "Chance picks."},
    {"all", "Every one that fits."},
});

enum class Rarity : std::uint8_t { Common, Uncommon, Rare, Starter, Special, Boss };
template <>
inline constexpr auto kTerms<Rarity> = std::to_array<Term>({
    {"common", "Offered often."},
    {"uncommon", "Offered at times."},
    {"rare", "Offered seldom, and after bosses."},
    {"starter", "Only what a hero begins with."},
    {"special", "Only granted by an effect."},
    {"boss", "A relic that is offered after a realm's boss."},
});
/// The rarities that rewards and shops draw from come first.
inline constexpr int kOfferedRarities = 3;

enum class Keyword : std::uint8_t { Anomaly, Echo, Innate, Retain, Ethereal, Overload, Exhaust, Unplayable };
template <>
inline constexpr auto kTerms<Keyword> = std::to_array<Term>({
    {"anomaly", "A mutated card: stronger, at a price. It cannot mutate again."},
    {"echo", "A copy that exhausts when it is played, or when the turn ends."},
    {"innate", "Starts each fight on top of the draw pile."},
    {"retain", "Stays in the hand when the turn ends."},
    {"ethereal", "Exhausts if it is in the hand when the turn ends."},
    {"overload", "May borrow energy from the next turn."},
    {"exhaust", "Once played, is gone for the rest of the fight."},
    {"unplayable", "Cannot be played."},
});

enum class Target : std::uint8_t {
    Chosen,
    Self,
    AllEnemies,
    RandomEnemy,
    WeakestEnemy,
    Player,
    OtherEnemies,
    Constructs,
    Ward,
    EventSource,
    EventTarget
};
template <>
inline constexpr auto kTerms<Target> = std::to_array<Term>({
    {"enemy", "The enemy that the player picks."},
    {"self", "Whoever acts."},
    {"allEnemies", "Every living monster."},
    {"randomEnemy", "A living monster, drawn again for each hit."},
    {"weakestEnemy", "The living monster with the least HP."},
    {"player", "The hero."},
    {"otherEnemies", "Every living monster but the one that acts, or else the one that is picked or hit."},
    {"constructs", "Each of the hero's constructs."},
    {"ward", "What the hero protects; without one, the hero."},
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

/// The moments of a fight that triggers answer. Those before BlockClearing reach everyone.
enum class Hook : std::uint8_t {
    CombatStarted,
    BeforeCardPlayed,
    AfterCardPlayed,
    CardDrawn,
    CardDiscarded,
    CardExhausted,
    CardMutated,
    CardCreated,
    Shuffled,
    Overloaded,
    AbilityUsed,
    TonicUsed,
    ConstructDeployed,
    ConstructOverclocked,
    ConstructDestroyed,
    StatusBurst,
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
    HpLost,
    BlockGained,
    StatusGained,
    StatusApplied,
    Died,
};
template <>
inline constexpr auto kTerms<Hook> = std::to_array<Term>({
    {"CombatStarted", "At the start of each fight"},
    {"BeforeCardPlayed", "Before you play {card}"},
    {"AfterCardPlayed", "After you play {card}"},
    {"CardDrawn", "When you draw {card}"},
    {"CardDiscarded", "When an effect discards {card}"},
    {"CardExhausted", "When you exhaust {card}"},
    {"CardMutated", "When you mutate {card}"},
    {"CardCreated", "When {card} is created"},
    {"Shuffled", "When you reshuffle"},
    {"Overloaded", "When you borrow Energy"},
    {"AbilityUsed", "After you use an ability"},
    {"TonicUsed", "After you use a tonic"},
    {"ConstructDeployed", "When you deploy a construct"},
    {"ConstructOverclocked", "When you overclock a construct"},
    {"ConstructDestroyed", "When a construct is destroyed"},
    {"StatusBurst", "When {status} bursts"},
    {"EnemyDied", "When an enemy dies"},
    {"CombatEnded", "At the end of each fight"},
    {"CombatReward", "After each victory"},
    {"BlockClearing", "When {your} Block would clear"},
    {"TurnStarting", "At the start of {your} turn"},
    {"TurnStarted", "At the start of {your} turn, after the draw"},
    {"TurnEnding", "At the end of {your} turn"},
    {"BeforeEnemyAction", "On an enemy, before it acts"},
    {"AfterDamageDealt", "After dealing damage"},
    {"Attacked", "When attacked"},
    {"HpLost", "On losing HP"},
    {"BlockGained", "On gaining Block"},
    {"StatusGained", "On gaining {status}"},
    {"StatusApplied", "After applying {status}"},
    {"Died", "On death"},
});
static_assert(kCount<Hook> < 32);

constexpr bool reachesEveryone(Hook hook) {
    return hook < Hook::BlockClearing;
}
constexpr bool carriesCard(Hook hook) {
    return hook >= Hook::BeforeCardPlayed && hook <= Hook::CardCreated;
}
constexpr bool carriesStatus(Hook hook) {
    return hook == Hook::StatusBurst || hook == Hook::StatusGained || hook == Hook::StatusApplied;
}
constexpr bool outlastsDeath(Hook hook) {
    return hook == Hook::Attacked || hook == Hook::Died;
}
constexpr bool cancellable(Hook hook) {
    return hook == Hook::BeforeCardPlayed || hook == Hook::BeforeEnemyAction || hook == Hook::BlockClearing;
}

/// What modifiers change. Sums count once a stack; percentages count once, and multiply.
enum class Stat : std::uint8_t {
    AttackDamage,
    AttackedDamage,
    BlockGained,
    BlockKept,
    EnergyPerTurn,
    DrawPerTurn,
    Foresight,
    OverloadDebt,
    AttackCost,
    SkillCost,
    PowerCost,
    CardCost,
    AttackPercent,
    AttackedPercent,
    BlockPercent,
};
template <>
inline constexpr auto kTerms<Stat> = std::to_array<Term>({
    {"attackDamage", "Each hit deals {n} {more} damage."},
    {"attackedDamage", "Take {n} {more} damage from each hit."},
    {"blockGained", "{Cards} grant {n} {more} Block."},
    {"blockKept", "Keep up to {n} Block between turns."},
    {"energyPerTurn", "Start each turn with {n} {more} Energy."},
    {"drawPerTurn", "Draw {n} {more} each turn."},
    {"foresight", "See {n} {more} on top of your draw pile."},
    {"overloadDebt", "Overload cards may borrow {n} {more} Energy."},
    {"attackCost", "Attacks cost {n} {more}."},
    {"skillCost", "Skills cost {n} {more}."},
    {"powerCost", "Powers cost {n} {more}."},
    {"cardCost", "Cards cost {n} {more}."},
    {"attackPercent", "Attacks deal {n}% {more} damage."},
    {"attackedPercent", "Take {n}% {more} damage from attacks."},
    {"blockPercent", "{Cards} grant {n}% {more} Block."},
});

constexpr bool isPercent(Stat stat) {
    return stat >= Stat::AttackPercent;
}

constexpr bool isCost(Stat stat) {
    return stat >= Stat::AttackCost && stat <= Stat::CardCost;
}

/// The stat that changes the cost of this type alone; for clutter, that of all cards.
constexpr Stat costStat(CardType type) {
    return type > CardType::Power ? Stat::CardCost
                                  : static_cast<Stat>(ordinal(Stat::AttackCost) + ordinal(type));
}

enum class Decay : std::uint8_t { Never, EachRound, AfterRound, AfterHit, AfterCard };
template <>
inline constexpr auto kTerms<Decay> = std::to_array<Term>({
    {"never", ""},
    {"eachRound", "Loses a stack each round."},
    {"afterRound", "Ends with the round."},
    {"afterHit", "Ends after one hit."},
    {"afterCard", "Ends once it has changed the cost of a played card."},
});

/// The span over which a trigger counts its occasions.
enum class Period : std::uint8_t { Fight, Turn };
template <>
inline constexpr auto kTerms<Period> = std::to_array<Term>({
    {"fight", "The count runs for the whole fight."},
    {"turn", "The count starts again with each of the player's turns."},
});

enum class AbilityKind : std::uint8_t { Innate, Ultimate, Faction };
template <>
inline constexpr auto kTerms<AbilityKind> = std::to_array<Term>({
    {"innate", "Innate ability"},
    {"ultimate", "Ultimate"},
    {"faction", "Faction ability"},
});

/// What a fight has done to one copy of a card. The first two are in the order of their keywords.
enum class Mark : std::uint8_t { Anomaly, Echo, Retained };
template <>
inline constexpr auto kTerms<Mark> = std::to_array<Term>({{"anomaly", ""}, {"echo", ""}, {"retained", ""}});

/// An upgrade to one copy of a card.
enum class Splice : std::uint8_t { Damage, Block, Retain, Exhaust };
template <>
inline constexpr auto kTerms<Splice> = std::to_array<Term>({
    {"damageBoost", "Edge"},
    {"blockBoost", "Plating"},
    {"retain", "Tether"},
    {"exhaust", "Fuse"},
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
