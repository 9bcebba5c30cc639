// The whole state of one fight, as a value, and the commands that change it.
#pragma once

#include "spire/combat/piles.hpp"
#include "spire/model/command.hpp"
#include "spire/model/content.hpp"
#include "spire/model/event.hpp"

#include <type_traits>

namespace es::spire {

/// Percentages are kept in millionths, which is exact for three of them multiplied.
inline constexpr int kWhole = 1'000'000;

/// What a fighter's handlers add up to. Derived, and so never saved.
struct Traits {
    std::array<int, kCount<Stat>> stats{0, 0, 0, 0, 0, kWhole, kWhole, kWhole};
    std::uint32_t hooks = 0;
    std::uint16_t decays = 0;
    std::uint16_t factors = 0; ///< How many percentages went in.

    int operator[](Stat stat) const { return stats[ordinal(stat)]; }
};

struct Fighter {
    int hp = 0;
    int maxHp = 0;
    int block = 0;
    Index def = 0;  ///< Of an enemy.
    Index move = 0; ///< An enemy's intent.
    Traits traits;

    [[nodiscard]] bool alive() const { return hp > 0; }
};

/// A HandlerDef at work for one fighter.
struct alignas(8) Handler {
    Index def;
    std::int16_t stacks;
    std::uint8_t owner;
    bool fresh; ///< Skips its first decay.
    /// Its definition's, so that looking for who hears a signal reads nothing else.
    std::uint16_t hooks;
};

static_assert(kCount<Hook> <= 16);

/// A card that waits, in no pile, for the player to pick other cards.
struct Choice {
    int remaining = 0; ///< 0 when nothing is pending.
    Pile from = Pile::Hand;
    Pile to = Pile::Hand;
    Card card{};
    Seat target = kPlayer;
    int nextEffect = 0;
};

enum class Phase : std::uint8_t { Init, Execution, Conclusion };

/// Counters that start each fight at zero.
struct Tally {
    int turn = 0;
    int energy = 0;
    int cardsPlayed = 0; ///< This turn.
    int hpLost = 0;
    int gold = 0;
    int chainCuts = 0;
    int cardsInPlay = 0;             ///< In the piles, or resolving.
    std::uint32_t livingEnemies = 0; ///< A bit for each seat.
    std::uint32_t hooks = 0;         ///< Every hook that any fighter has had.
    /// A bit for each place in the hand whose play was cancelled since the last one that went through.
    std::uint32_t cancelledPlays = 0;
    int statusHandlers = 0; ///< Statuses have the lowest priorities, so they are the first handlers.
    Phase phase = Phase::Init;
    Outcome outcome = Outcome::Open;
    Choice choice;
};

struct Fight : Tally {
    const Content* content = nullptr;
    Rng shuffleRng;
    Rng enemyRng;
    Rng effectRng;
    FixedVector<Fighter, kMaxEnemies + 1> fighters{};
    Piles piles;
    /// In priority order; equal priorities in order of arrival.
    FixedVector<Handler, kMaxHandlers> handlers{};
    /// The handlers that were part of a chain of triggers when it was cut.
    FixedVector<Index, 8> cutHandlers{};

    [[nodiscard]] const Fighter& player() const { return fighters[kPlayer]; }
    [[nodiscard]] int enemyCount() const { return fighters.size() - 1; }
    [[nodiscard]] bool choosing() const { return choice.remaining > 0; }
    [[nodiscard]] const CardDef& defOf(Card card) const { return content->cards[card.def]; }
    [[nodiscard]] bool affordable(Card card) const { return energy >= defOf(card).energyNeeded; }
    /// Affordable, and not just cancelled.
    [[nodiscard]] bool worthTrying(int handIndex) const {
        return affordable(piles.hand[handIndex]) && (cancelledPlays >> handIndex & 1U) == 0;
    }
    [[nodiscard]] const MoveDef& intentOf(Seat seat) const {
        return content->enemies[fighters[seat].def].moves[fighters[seat].move];
    }
    /// The place of a fighter's status among the handlers, or -1.
    [[nodiscard]] int findStatus(Seat seat, Index status) const {
        int place = statusHandlers - 1;
        while (place >= 0 && (handlers[place].def != status || handlers[place].owner != seat)) {
            --place;
        }
        return place;
    }
    [[nodiscard]] int stacksOf(Seat seat, Index status) const {
        const int place = findStatus(seat, status);
        return place < 0 ? 0 : handlers[place].stacks;
    }
    /// One of the living enemies, of which there is at least one.
    [[nodiscard]] Seat randomEnemy(Rng& rng) const;

    /// Gives the fight its streams, at their start.
    void seed(const Rng& rng);
    /// Adds a new handler, or a change in its stacks, to a fighter's traits.
    void addTraits(Seat seat, const HandlerDef& def, int stacks);
    void addStacks(Seat seat, const HandlerDef& def, int change);
    /// Works out a fighter's traits again from the handlers.
    void refreshTraits(Seat seat);
};
static_assert(std::is_trivially_copyable_v<Fight>);

struct StartingStatus {
    Index status = 0;
    int stacks = 0;
};

struct FightSetup {
    Rng rng;
    int hp = 1;
    int maxHp = 1;
    std::span<const Card> deck;
    std::span<const Index> enemies;
    std::span<const Index> relics;
    std::span<const StartingStatus> statuses;
    std::optional<Index> classId;
    std::optional<Index> factionId;
    bool shuffle = true;
};

/// Overwrites `fight` with a new one and runs it up to the player's first decision.
void start(Fight& fight, const Content& content, const FightSetup& setup, Sink sink);

Refusal check(const Fight& fight, Command command);

/// Carries out the whole command, or refuses it and changes nothing.
Refusal apply(Fight& fight, Command command, Sink sink);

void addLegalCommands(const Fight& fight, Commands& commands);

/// What is impossible about this state, or nothing. Debug builds ask after every command.
std::string_view brokenInvariant(const Fight& fight);

} // namespace es::spire
