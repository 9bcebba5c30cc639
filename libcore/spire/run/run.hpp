// The whole state of one run, as a value, and the commands that change it.
#pragma once

#include "spire/combat/fight.hpp"
#include "spire/run/map.hpp"

namespace es::spire {

enum class Room : std::uint8_t { Map, Fight, Reward, Shop, Rest, Treasure, Event, Anchor, Story, Result };
template <>
inline constexpr auto kTerms<Room> = std::to_array<Term>({
    {"map", "The rift map"},
    {"fight", "Fight"},
    {"reward", "Spoils"},
    {"shop", "The Shardmonger"},
    {"rest", "A still place"},
    {"treasure", "A sealed cache"},
    {"event", "Event"},
    {"anchor", "An Anchor"},
    {"story", "Story"},
    {"result", "The end of the run"},
});

enum class Ware : std::uint8_t { Card, Relic, Tonic, Quest };
template <>
inline constexpr auto kTerms<Ware> =
    std::to_array<Term>({{"card", ""}, {"relic", ""}, {"tonic", ""}, {"quest", ""}});

struct Offer {
    Ware ware;
    bool taken;
    Index id;
    int price; ///< Before the hero's discounts; see Run::priceOf.
    int goal;  ///< Of a quest.
};

struct Quest {
    Index def;
    int goal;
    int progress;
    int lastFloor; ///< 0 without a deadline.
};

enum class WardFate : std::uint8_t { None, Saved, Lost };
template <>
inline constexpr auto kTerms<WardFate> = std::to_array<Term>({{"none", ""}, {"saved", ""}, {"lost", ""}});

/// What belongs to the room that the hero is in; leaving clears it.
struct Visit {
    Room room = Room::Map;
    WardFate wardFate = WardFate::None;
    /// How many changes to the deck it still allows, by Favour.
    std::array<int, kCount<Favour>> favours{};
    int goldFound = 0;
    std::optional<Index> relicFound;
    std::optional<Index> tonicFound;
    std::optional<Index> encounter;
    std::optional<Index> event;
    std::optional<Index> pendingFight; ///< Begins as the hero moves on.
    int eventChoice = -1;              ///< -1 until the player decides.
    int eventOutcome = -1;
    std::uint32_t beatsShown = 0; ///< A bit for each beat of the tutorial's step that is on show.

    bool operator==(const Visit&) const = default;
};

/// What starts each run at zero.
struct RunTotals {
    int floor = 0;
    int realmFights = 0;
    int fightsWon = 0;
    int elitesWon = 0;
    int bossesWon = 0;
    int flawlessWins = 0;
    int questsDone = 0;
    int turns = 0;
    int hpLost = 0;
    int chainCuts = 0;
    std::uint32_t beatsTold = 0;
    bool inTransit = false; ///< The room is an interruption on the way to `node`.
    // Derived from the relics and the difficulty, and so never saved.
    RunStats stats{};
    std::uint32_t relicHooks = 0;
};

struct RunSetup {
    std::uint64_t seed = 0;
    int pairing = 0;
    int difficulty = 0;
    bool tutorial = false; ///< The faction's, which it must have.
};

/// One event on its way to relics and quests.
struct RunSignal {
    RunHook hook = RunHook::FightWon;
    int amount = 0;
    Card card{};
};

/// Each room draws from streams named by its floor, so only a fight has counters to save.
struct Run : Visit, RunTotals {
    const Content* content = nullptr;
    RunSetup setup;
    Outcome outcome = Outcome::Open;
    int hp = 0;
    int maxHp = 0;
    int gold = 0;
    int realm = 0;
    int node = -1; ///< -1 before the realm's first step.
    Index boss = 0;
    Kit kit; ///< During a fight, the fight has it; see `currentKit`.
    FixedVector<Offer, kMaxOffers> offers{};
    FixedVector<Quest, kMaxQuests> quests{};
    FixedVector<Index, 32> pastQuests{};
    FixedVector<Stacks, 8> nextFightStatuses{};
    FixedVector<Index, 3> recentEncounters{};
    FixedVector<Index, 32> recentEvents{};
    FixedVector<Index, kMaxRelics> relics{};
    FixedVector<Card, kMaxDeck> deck{};
    Map map;
    Fight fight; ///< Meaningful in Room::Fight only.

    [[nodiscard]] const Pairing& pairing() const { return content->pairings[setup.pairing]; }
    [[nodiscard]] const ClassDef& heroClass() const { return content->classes[pairing().classId]; }
    [[nodiscard]] const FactionDef& faction() const { return content->factions[pairing().factionId]; }
    [[nodiscard]] std::span<const DifficultyDef> difficulties() const {
        return std::span(content->difficulties).first(setup.difficulty);
    }
    [[nodiscard]] const TutorialDef* tutorial() const {
        return setup.tutorial ? &content->tutorials[faction().tutorial.value()] : nullptr;
    }
    [[nodiscard]] const Label& realmLabel() const {
        return setup.tutorial ? tutorial()->label : content->realms[realm].label;
    }
    [[nodiscard]] bool inLastRealm() const {
        return setup.tutorial || realm + 1 == std::ssize(content->realms);
    }
    [[nodiscard]] bool atBoss() const { return node >= 0 && map.nodes[node].type == NodeType::Boss; }
    [[nodiscard]] Rng stream(StreamName name) const {
        return Rng(setup.seed).fork(name, 2 * floor + (inTransit ? 1 : 0));
    }
    /// The encounter or event of the room; for a lost run, what ended it. Null elsewhere.
    [[nodiscard]] const Label* scene() const;
    [[nodiscard]] Surroundings surroundings() const {
        return {content->encounters[encounter.value()].tier, gold, setup.pairing, *encounter};
    }
    [[nodiscard]] const Kit& currentKit() const { return room == Room::Fight ? fight.kit : kit; }
    [[nodiscard]] int fullCharge() const { return content->fullCharge(pairing().classId); }

    // The economy: economy.cpp.
    [[nodiscard]] int stat(RunStat which) const { return stats[ordinal(which)]; }
    void addStats(const RunStats& more);
    void addPowersOf(const RelicDef& relic);
    [[nodiscard]] int tonicSlots() const;
    [[nodiscard]] int restHealing() const;
    [[nodiscard]] int priceOf(const Offer& offer) const;
    /// What the room asks for a change to the deck: a shop charges, other rooms do not. Below 0, it pays.
    [[nodiscard]] int priceOf(Favour favour, Card card = {}, Splice splice = {}) const;
};
static_assert(std::is_trivially_copyable_v<Run>);

/// Overwrites `run` with a new one.
void start(Run& run, const Content& content, const RunSetup& setup, Sink sink);

Refusal check(const Run& run, Command command);

/// Carries out the whole command, or refuses it and changes nothing.
Refusal apply(Run& run, Command command, Sink sink);

/// Everything that `apply` would take, but for Abandon.
void addLegalCommands(const Run& run, Commands& commands);
// The same between fights, in parts: all that neither drops a tonic nor changes the deck, and the changes to
// the deck of one kind.
void addRoomCommands(const Run& run, Commands& commands);
void addDeckCommands(const Run& run, Favour favour, Commands& commands);

/// The cards on offer for free, if `command` takes one of them or passes them by.
FixedVector<Index, kMaxOffers> weighedCards(const Run& run, Command command);

/// Brings the run up to date after commands that were applied to its fight alone.
void followFight(Run& run, Sink sink);

int evaluate(const Amount& amount, const Run& run, const RunSignal* signal = nullptr);
bool passes(const Condition& condition, const Run& run, const RunSignal* signal);

inline bool holds(const Condition& condition, const Run& run, const RunSignal* signal = nullptr) {
    return !condition.applies || passes(condition, run, signal);
}

/// What is impossible about this state, or nothing.
std::string_view brokenInvariant(const Run& run);

} // namespace es::spire
