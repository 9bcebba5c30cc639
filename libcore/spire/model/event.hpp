// What the rules report as they run, for animation, the log and telemetry.
#pragma once

#include "base/bits.hpp"
#include "spire/model/effect.hpp"

namespace es::spire {

/// A place in a fight: the player, the enemies from left to right, the construct slots, and the ward.
using Seat = int;
inline constexpr Seat kPlayer = 0;

inline constexpr Seat kFirstConstruct = kMaxEnemies + 1;
inline constexpr Seat kWard = kFirstConstruct + kMaxConstructs;
inline constexpr int kSeats = kWard + 1;
inline constexpr std::uint32_t kConstructSeats = (1U << kWard) - (1U << kFirstConstruct);

constexpr Seat enemySeat(int enemyIndex) {
    return enemyIndex + 1;
}

constexpr bool isEnemy(Seat seat) {
    return seat > kPlayer && seat < kFirstConstruct;
}

using Seats = Bits;

/// An occasion is the Room in which the hero's holdings changed, or this when a relic or a quest changed
/// them.
inline constexpr int kInAnswer = -1;

struct Event {
    enum class Kind : std::uint8_t {
        RunStarted,
        RealmEntered, ///< `id` is the realm.
        NodeEntered,  ///< `id` is the node.
        FightStarted,
        TurnStarted, ///< `amount` is the turn.
        CardDrawn,   ///< `id` is the card, here and up to CardMutated.
        CardPlayed,
        CardMoved,  ///< `detail` is the Pile that an effect sent it to.
        CardGained, ///< `detail` is the occasion, here, in the next, in GoldChanged and in RelicGained.
        CardRemoved,
        CardSpliced, ///< `detail` is the Splice, and `amount` the occasion.
        CardMutated,
        Shuffled,
        AbilityUsed, ///< `id` is the ability.
        TonicUsed,   ///< `id` is the tonic, here and in the next.
        TonicGained,
        Charged, ///< The ultimate has become ready.
        Arrived, ///< `target` was summoned or deployed; `id` is its row.
        Overclocked,
        MoveSet, ///< `id` is the new move of `target`, and `detail` the enemy.
        Burst,   ///< `id` is the status.
        Fled,
        Interrupted,
        QuestStarted, ///< `id` is the quest, here and in the next two.
        QuestDone,
        QuestFailed,
        Cancelled,  ///< `detail` is the Hook that a handler cancelled for `target`.
        EnemyActed, ///< `id` is the move, and `detail` the enemy.
        Triggered,  ///< `id` is the handler.
        ChainCut,
        Damaged, ///< `amount` of HP lost, and `detail` blocked; `id` is 1 for an attack.
        Healed,
        BlockGained,
        StatusChanged, ///< `id` is the status and `amount` the change.
        Died,
        FightEnded, ///< `amount` of HP lost over `detail` turns; `id` is the encounter.
        GoldChanged,
        MaxHpChanged,
        RelicGained, ///< `id` is the relic.
        RunEnded,
    };

    Kind kind = Kind::RunStarted;
    Seat source = kPlayer;
    Seat target = kPlayer;
    int id = 0;
    int amount = 0;
    int detail = 0;
};

/// Where events go. With a null sink none is built.
using Sink = std::vector<Event>*;

/// Out of line, so that the rules carry only a test and a call.
[[gnu::cold]] void record(std::vector<Event>& events, const Event& event);

[[gnu::always_inline]] inline void emit(Sink sink, const Event& event) {
    if (sink != nullptr) [[unlikely]] {
        record(*sink, Event(event));
    }
}

} // namespace es::spire
