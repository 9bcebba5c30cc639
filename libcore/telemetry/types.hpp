// The types of event, and what a mode's rules say in one.
#pragma once

#include "base/json_fwd.hpp"

#include <nlohmann/json.hpp>

namespace es::telemetry {

enum class Type : std::uint8_t {
    RunStarted,
    RunEnded,
    PhaseStarted,
    PhaseEnded,
    CombatStarted,
    CombatEnded,
    TurnEnded,
    CardPlayed,
    EnemyAction,
    GoldChanged,
    DeckChanged,
    RelicAcquired,
    NodeEntered,
    EventChoice,
    ErrorOccurred,
};
inline constexpr auto kTypeNames = std::to_array<std::string_view>(
    {"RunStarted", "RunEnded", "PhaseStarted", "PhaseEnded", "CombatStarted", "CombatEnded", "TurnEnded",
     "CardPlayed", "EnemyAction", "GoldChanged", "DeckChanged", "RelicAcquired", "NodeEntered", "EventChoice",
     "ErrorOccurred"});

/// The type of that name, in any letter case.
std::optional<Type> typeNamed(std::string_view name);

/// The moves within a fight: most of a run's events, and read by no report.
constexpr bool isMove(Type type) {
    return type >= Type::TurnEnded && type <= Type::EnemyAction;
}

/// Whoever records it adds the run and the time.
struct Fact {
    int seq = 0;
    Type type = Type::RunStarted;
    Json data;
};

} // namespace es::telemetry
