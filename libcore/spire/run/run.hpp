// The whole state of one run, as a value, and the commands that change it.
#pragma once

#include "spire/combat/fight.hpp"
#include "spire/run/map.hpp"

namespace es::spire {

enum class Room : std::uint8_t { Map, Fight, Reward, Shop, Rest, Treasure, Event, Anchor, Result };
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
    {"result", "The end of the run"},
});

struct Offer {
    bool relic;
    bool taken;
    Index id;
    int price;
};

/// Changes to the deck that the room still allows.
struct Favours {
    int removals = 0;
    int splices = 0;
};

/// What belongs to the room that the hero is in; leaving clears it.
struct Visit {
    Room room = Room::Map;
    Favours favours;
    int goldFound = 0;
    std::optional<Index> relicFound;
    std::optional<Index> encounter;
    std::optional<Index> event;
    int eventChoice = -1; ///< -1 until the player decides.
    int eventOutcome = -1;
};

struct RunTotals {
    int floor = 0;
    int realmFights = 0;
    int fightsWon = 0;
    int turns = 0;
    int hpLost = 0;
    int chainCuts = 0;
};

struct RunSetup {
    std::uint64_t seed = 0;
    int pairing = 0;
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
    FixedVector<Offer, kMaxOffers> offers{};
    FixedVector<Index, 3> recentEncounters{};
    FixedVector<Index, 32> recentEvents{};
    FixedVector<Index, kMaxRelics> relics{};
    FixedVector<Card, kMaxDeck> deck{};
    Map map;
    Fight fight; ///< Meaningful in Room::Fight only.

    [[nodiscard]] const Pairing& pairing() const { return content->pairings[setup.pairing]; }
    [[nodiscard]] const ClassDef& heroClass() const { return content->classes[pairing().classId]; }
    [[nodiscard]] const FactionDef& faction() const { return content->factions[pairing().factionId]; }
    [[nodiscard]] Rng stream(StreamName name) const { return Rng(setup.seed).fork(name, floor); }

    /// The encounter or event of the room; for a lost run, what ended it. Null elsewhere.
    [[nodiscard]] const Label* scene() const;
    [[nodiscard]] int restHealing() const { return maxHp * content->params.restHealPercent / 100; }
    /// What the room asks for a change to the deck: a shop charges, other rooms do not.
    [[nodiscard]] int removalPrice() const { return room == Room::Shop ? content->params.removalPrice : 0; }
    [[nodiscard]] int splicePrice(Splice splice) const {
        return room == Room::Shop ? content->params.splicePrice[ordinal(splice)] : 0;
    }
};
static_assert(std::is_trivially_copyable_v<Run>);

/// Overwrites `run` with a new one.
void start(Run& run, const Content& content, const RunSetup& setup, Sink sink);

Refusal check(const Run& run, Command command);

/// Carries out the whole command, or refuses it and changes nothing.
Refusal apply(Run& run, Command command, Sink sink);

/// Everything that `apply` would take, but for Abandon.
void addLegalCommands(const Run& run, Commands& commands);

int evaluate(const Amount& amount, const Run& run);
bool holds(const Condition& condition, const Run& run);

/// What is impossible about this state, or nothing.
std::string_view brokenInvariant(const Run& run);

} // namespace es::spire
