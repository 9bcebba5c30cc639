// The closed vocabularies of a run.
#pragma once

#include "spire/model/term.hpp"

namespace es::spire {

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

/// The moments between fights that relics and quests answer.
enum class RunHook : std::uint8_t {
    RealmEntered,
    NodeEntered,
    FightWon,
    Rested,
    GoldSpent,
    CardGained,
    CardRemoved,
    CardSpliced,
    RewardSkipped,
    RelicGained,
    EventDecided,
};
template <>
inline constexpr auto kTerms<RunHook> = std::to_array<Term>({
    {"RealmEntered", "When you enter a realm"},
    {"NodeEntered", "When you reach {node}"},
    {"FightWon", "After each victory"},
    {"Rested", "When you rest"},
    {"GoldSpent", "When you pay in a shop"},
    {"CardGained", "When {card} joins your deck"},
    {"CardRemoved", "When {card} leaves your deck"},
    {"CardSpliced", "When you splice {card}"},
    {"RewardSkipped", "When you take no card after a fight"},
    {"RelicGained", "When you gain a relic"},
    {"EventDecided", "After your choice in an event"},
});

constexpr bool carriesCard(RunHook hook) {
    return hook >= RunHook::CardGained && hook <= RunHook::CardSpliced;
}

/// What relics and difficulty tiers change about a run. Their amounts add up.
enum class RunStat : std::uint8_t {
    GoldPercent,
    PricePercent,
    RestPercent,
    RealmHealPercent,
    RewardCards,
    RarePercent,
    TonicSlots,
    TonicPercent,
    SightRows,
    EliteWeight,
    AmbushPercent,
    EnemyHpPercent,
    EliteHpPercent,
    BossHpPercent,
};
template <>
inline constexpr auto kTerms<RunStat> = std::to_array<Term>({
    {"goldPercent", "Fights and caches yield {n}% {more} gold."},
    {"pricePercent", "Shops charge {n}% {more}."},
    {"restPercent", "Resting heals {n}% {more} of your maximum HP."},
    {"realmHealPercent", "Leaving a realm heals {n}% {more} of your maximum HP."},
    {"rewardCards", "Card rewards offer {n} {more} card{s}."},
    {"rarePercent", "Rare offers come {n} {more} time{s} in 100."},
    {"tonicSlots", "You can carry {n} {more} tonic{s}."},
    {"tonicPercent", "Fights yield a tonic {n} {more} time{s} in 100."},
    {"sightRows", "You see {n} {more} row{s} ahead on the map."},
    {"eliteWeight", "Maps hold about {n} {more} elite{s} in 100 nodes."},
    {"ambushPercent", "You are ambushed {n} {more} time{s} in 100."},
    {"enemyHpPercent", "Ordinary enemies have {n}% {more} HP."},
    {"eliteHpPercent", "Elites have {n}% {more} HP."},
    {"bossHpPercent", "Bosses have {n}% {more} HP."},
});

/// A change to one card of the deck, which some rooms allow.
enum class Favour : std::uint8_t { Remove, Splice, Sell, Transform, Copy };
template <>
inline constexpr auto kTerms<Favour> = std::to_array<Term>({
    {"remove", "Take a card out of your deck."},
    {"splice", "Improve a card."},
    {"sell", "Trade a card that you found for gold."},
    {"transform", "Turn a card into a random other one."},
    {"copy", "Add a copy of a card to your deck."},
});

/// When a tutorial's beat is told.
enum class Moment : std::uint8_t { Enter, Fight, Won, WardSaved, WardLost };
template <>
inline constexpr auto kTerms<Moment> = std::to_array<Term>({
    {"enter", "On entering the step's room."},
    {"fight", "In the step's fight, as soon as its condition holds."},
    {"won", "After the step's fight is won."},
    {"wardSaved", "After the step's fight, if the ward still stands."},
    {"wardLost", "Once the ward has fallen."},
});

/// The blanks that story text may hold, each written in braces.
enum class Blank : std::uint8_t {
    HeroName,
    ClassName,
    FactionName,
    MechanicName,
    MechanicText,
    InnateAbility,
    UltimateAbility,
    BossName,
    EnemyName,
    WardName,
    SurviveTurns,
};
template <>
inline constexpr auto kTerms<Blank> = std::to_array<Term>({
    {"HeroName", ""},
    {"ClassName", ""},
    {"FactionName", ""},
    {"MechanicName", ""},
    {"MechanicText", ""},
    {"InnateAbility", ""},
    {"UltimateAbility", ""},
    {"BossName", ""},
    {"EnemyName", ""},
    {"WardName", ""},
    {"SurviveTurns", ""},
});

} // namespace es::spire
