// The whole state of one fight, as a value, and the commands that change it.
#pragma once

#include "spire/combat/handlers.hpp"
#include "spire/combat/piles.hpp"
#include "spire/model/command.hpp"
#include "spire/model/content.hpp"
#include "spire/model/event.hpp"

#include <type_traits>
#include <utility>

namespace es::spire {

/// Percentages are kept in millionths, which is exact for three of them multiplied.
inline constexpr int kWhole = 1'000'000;

/// What a fighter's handlers add up to. Derived, and so never saved.
struct Traits {
    std::array<int, kCount<Stat>> stats{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, kWhole, kWhole, kWhole};
    std::uint16_t factors = 0;      ///< How many percentages went in.
    std::uint16_t costChangers = 0; ///< How many handlers change what cards cost.
    // Each of these may keep the bit of a handler that is gone.
    std::uint32_t hooks = 0;
    std::uint32_t statusHooks = 0;
    std::uint32_t decays = 0;
    std::uint64_t statuses = 0; ///< By `statusBit`.

    /// Many statuses share one.
    static constexpr std::uint64_t statusBit(Index status) { return std::uint64_t{1} << (status % 64); }

    constexpr int operator[](Stat stat) const { return stats[ordinal(stat)]; }
};
static_assert(Traits{}[Stat::CardCost] == 0 && Traits{}[Stat::AttackPercent] == kWhole);

struct Fighter {
    int hp = 0;
    int maxHp = 0;
    int block = 0;
    Index def = 0;  ///< Of an enemy, a construct or the ward.
    Index move = 0; ///< An enemy's intent.
    Traits traits;
    std::array<int, 6> padding{};

    [[nodiscard]] bool alive() const { return hp > 0; }
};
static_assert(std::has_single_bit(sizeof(Fighter)), "finding a seat's fighter should take one shift");

enum class Origin : std::uint8_t { Card, Ability, Tonic };
template <>
inline constexpr auto kTerms<Origin> = std::to_array<Term>({{"card", ""}, {"ability", ""}, {"tonic", ""}});

/// A card, ability or tonic that waits in mid-resolution for the player to pick.
struct Choice {
    int remaining = 0; ///< 0 when nothing is pending.
    Origin origin = Origin::Card;
    Card card{}; ///< For another origin, `def` is its row.
    Seat target = kPlayer;
    int nextEffect = 0;
    std::uint32_t taken = 0; ///< A bit for each place that was picked, and left where it is.
};

struct Ability {
    Index def;
    std::int16_t wait; ///< Turns until it is ready.
};

enum class Phase : std::uint8_t { Init, Execution, Conclusion };

/// Counters that start each fight at zero.
struct Tally {
    int turn = 0;
    int energy = 0;
    int cardsPlayed = 0; ///< This turn.
    std::array<std::uint16_t, kCount<CardType>> typesPlayed{};
    int paid = 0;   ///< Energy, for the card that was played last.
    int picked = 0; ///< By the last effect that picks.
    int hpLost = 0;
    int gold = 0; ///< Gained so far.
    int kills = 0;
    int tonicsUsed = 0;
    int chainCuts = 0;
    int cardsInPlay = 0; ///< In the piles, or resolving.
    int enemyCount = 0;  ///< The dead included.
    int wardTurns = 0;   ///< With a ward, the turn after which the rift closes.
    // A bit for each seat.
    std::uint32_t livingEnemies = 0;
    std::uint32_t livingAllies = 0;
    // As in Traits, for all fighters together.
    std::uint32_t hooks = 0;
    std::uint32_t statusHooks = 0;
    /// A bit for each place in the hand whose play was cancelled since the last one that went through.
    std::uint32_t cancelledPlays = 0;

    Phase phase = Phase::Init;
    Outcome outcome = Outcome::Open;
    bool lastEchoed = false;
    std::optional<Card> lastPlayed;
    Choice choice;
};

/// What a fight is told about the run around it.
struct Surroundings {
    Tier tier = Tier::Normal;
    int purse = 0; ///< Gold as the fight began.
    std::optional<int> pairing;
    Index encounter = 0;
};

/// What the hero takes from fight to fight and can use up in one.
struct Kit {
    int charge = 0;
    FixedVector<Index, kMaxTonics> tonics{};
};

/// The parts of a fight that have one size.
struct FightBasics : Tally {
    const Content* content = nullptr;
    Rng shuffleRng;
    Rng enemyRng;
    Rng effectRng;
    Surroundings around;
    Kit kit;
    FixedVector<Ability, kCount<AbilityKind>> abilities{};
    /// The handlers that were part of a chain of triggers when it was cut.
    FixedVector<Index, 8> cutHandlers{};
};

struct Fight : FightBasics {
    /// Only the seats of `seats()` are meaningful.
    std::array<Fighter, kSeats> fighters{};
    Piles piles;
    /// In priority order; equal priorities in order of arrival.
    FixedVector<Handler, kMaxStatuses> statuses{};
    Fixtures fixtures;

    [[nodiscard]] const Fighter& player() const { return fighters[kPlayer]; }
    /// The hero, every enemy, the standing constructs and the ward.
    [[nodiscard]] Seats seats() const {
        return {((2U << enemyCount) - 1) | livingAllies | (wardTurns > 0 ? 1U << kWard : 0)};
    }
    [[nodiscard]] bool lives(Seat seat) const {
        return seat == kPlayer ? player().alive() : ((livingEnemies | livingAllies) >> seat & 1U) != 0;
    }
    /// Of an enemy, a construct or the ward.
    [[nodiscard]] const Label& labelOf(Seat seat) const {
        return isEnemy(seat) ? content->enemies[fighters[seat].def].label
                             : content->constructs[fighters[seat].def].label;
    }
    [[nodiscard]] const MoveDef& intentOf(Seat seat) const {
        return content->enemies[fighters[seat].def].moves[fighters[seat].move];
    }
    /// Statuses and fixtures, in the order in which they hear a signal.
    [[nodiscard]] Handlers handlers() const;
    /// As `*this = other`, without the storage that is not in use.
    void assign(const Fight& other);

    // What things cost, and whether they can be paid for: costs.cpp.
    [[nodiscard]] const CardDef& defOf(Card card) const { return content->cards[card.def]; }
    /// The Energy that playing it now would take.
    [[nodiscard]] int costOf(Card card) const;
    /// How low this card may take Energy.
    [[nodiscard]] int energyFloor(const CardDef& def) const;
    [[nodiscard]] Refusal obstacle(Card card) const;
    [[nodiscard]] Refusal obstacle(const Ability& ability) const;
    [[nodiscard]] bool ready(const Ability& ability) const {
        return ability.wait == 0 && kit.charge >= content->abilities[ability.def].charge &&
               (content->abilities[ability.def].free || obstacle(ability) == Refusal::None);
    }
    /// Of this card, now, `cost` is all that there is to pay.
    [[nodiscard]] bool costsPlainly(Card card, const CardDef& def) const {
        return def.plainCost && !card.touched() && player().traits.costChangers == 0;
    }
    [[nodiscard]] bool affordable(Card card) const {
        return (energy >= defOf(card).energyNeeded && player().traits.costChangers == 0) ||
               obstacle(card) == Refusal::None;
    }
    /// A bit for each place in the hand whose card is affordable, and was not just cancelled.
    [[nodiscard]] Bits playableCards() const {
        const std::optional<Bits> places = plainlyPlayable();
        return places ? *places : checkEachCard();
    }
    /// The same, if comparing each card's cost with the Energy tells it.
    [[nodiscard]] std::optional<Bits> plainlyPlayable() const {
        if ((player().traits.costChangers | cancelledPlays) != 0) {
            return std::nullopt;
        }
        std::uint32_t places = 0;
        const CardDef* const defs = content->cards.data();
        for (const Card* card = piles.hand.end(); card != piles.hand.begin();) {
            const CardDef& def = defs[(--card)->def];
            if (energy >= def.energyNeeded) {
                places = 2 * places + 1;
            } else if (def.guarded || card->touched()) {
                return std::nullopt;
            } else {
                places *= 2;
            }
        }
        return Bits{places};
    }
    /// The same without short cuts.
    [[nodiscard]] Bits checkEachCard() const;
    /// The place among `abilities`, or -1.
    [[nodiscard]] int findAbility(AbilityKind kind) const;
    /// The charge that the ultimate needs; 0 without one.
    [[nodiscard]] int fullCharge() const;

    // Picks: picks.cpp.
    [[nodiscard]] bool choosing() const { return choice.remaining > 0; }
    [[nodiscard]] const Playable& playable(Origin origin, Index row) const;
    /// The effect that waits for the pending choice.
    [[nodiscard]] const Effect& asking() const {
        return playable(choice.origin, choice.card.def).effects[choice.nextEffect - 1];
    }
    /// Whether an effect may pick this place of its pile, or of the construct slots, with those of `taken`
    /// gone.
    [[nodiscard]] bool eligible(const Effect& effect, int place, std::uint32_t taken) const;
    /// The first `most` places that are eligible.
    [[nodiscard]] FixedVector<std::int16_t, kMaxCards>
    candidates(const Effect& effect, std::uint32_t taken = 0, int most = kMaxCards) const;
    /// Those of the pending choice.
    [[nodiscard]] FixedVector<std::int16_t, kMaxCards> candidates() const {
        return candidates(asking(), choice.taken);
    }

    /// Null if the fighter does not have it.
    [[nodiscard]] const Handler* findStatus(Seat seat, Index status) const {
        if ((fighters[seat].traits.statuses & Traits::statusBit(status)) != 0) {
            // From the newest, which change most.
            for (const Handler* held = statuses.end(); held != statuses.begin();) {
                if (--held; held->def == status && std::cmp_equal(held->owner, seat)) {
                    return held;
                }
            }
        }
        return nullptr;
    }
    Handler* findStatus(Seat seat, Index status) {
        return const_cast<Handler*>(std::as_const(*this).findStatus(seat, status));
    }
    [[nodiscard]] int stacksOf(Seat seat, Index status) const {
        const Handler* const held = findStatus(seat, status);
        return held == nullptr ? 0 : held->stacks;
    }
    /// One of the living enemies, of which there is at least one.
    template <class Chance>
    [[nodiscard]] Seat randomEnemy(Chance& chance) const {
        const Seats living{livingEnemies};
        return (living.bits & (living.bits - 1)) == 0 ? *living : living.nth(chance.below(living.count()));
    }
    /// Among some seats, the first with the least HP, or with the most; the player's for none.
    [[nodiscard]] Seat weakest(std::uint32_t among) const;
    [[nodiscard]] Seat sturdiest(std::uint32_t among) const;

    /// Gives the fight its streams, at their start.
    void seed(const Rng& rng);
    /// Replaces all that the player cannot know, the order of the draw pile and every future roll, by what
    /// `rng` gives.
    void conceal(const Rng& rng);
    /// The same, for a fight that has been concealed before.
    void reroll(const Rng& rng);
    /// Puts a handler to work. There is room for it.
    void addStatus(const Handler& status);
    void addFixture(const Handler& fixture);
    void removeStatus(Handler& status);
    /// Adds a new handler, or a change in its stacks, to a fighter's traits.
    void addTraits(const Handler& handler, const HandlerDef& def);
    void addStacks(Seat seat, const HandlerDef& def, int change);
    /// Works out a fighter's traits again from the handlers.
    void refreshTraits(Seat seat);
};
static_assert(std::is_trivially_copyable_v<Fight>);

struct FightSetup {
    Rng rng;
    int hp = 1;
    int maxHp = 1;
    std::span<const Card> deck;
    std::span<const Index> enemies;
    std::span<const Index> relics;
    std::span<const Stacks> statuses;
    std::optional<Index> classId;
    std::optional<Index> factionId;
    bool shuffle = true;
    Surroundings around;
    Kit kit;
    const Protection* protection = nullptr;
    /// For the enemies that the fight starts with.
    int enemyHpPercent = 100;
    std::span<const DifficultyDef> difficulties;
};

/// Overwrites `fight` with a new one and runs it up to the player's first decision.
void start(Fight& fight, const Content& content, const FightSetup& setup, Sink sink);

Refusal check(const Fight& fight, Command command);

/// Carries out the whole command, or refuses it and changes nothing.
Refusal apply(Fight& fight, Command command, Sink sink);

/// `apply`, for a command that is known to be legal.
void carryOut(Fight& fight, Command command, Sink sink);

void addLegalCommands(const Fight& fight, Commands& commands);

/// The card, ability or tonic that a command would set off; null for another command, or none there.
const Playable* playableOf(const Fight& fight, Command command);

/// What is impossible about this state, or nothing. Debug builds ask after every command.
std::string_view brokenInvariant(const Fight& fight);

} // namespace es::spire
