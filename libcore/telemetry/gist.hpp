// What the reports need of an event.
#pragma once

#include "telemetry/types.hpp"

namespace es::telemetry {

inline constexpr int kMaxFloor = 9'999;
inline constexpr int kMaxDetail = 65'535;
/// Parts an event's id from its choice in a note's name. No name holds it.
inline constexpr char kNameSeparator = '\t';

/// In Fights, `detail` is the turns and `amount` the HP lost. In Gold, `amount` is the change. In Cards,
/// Choices and Paths, `detail` is 1 for what was taken, and `amount` is 1 where the player had a choice.
enum class Topic : std::uint8_t { Fights, Cards, Relics, Choices, Gold, Paths, Errors };
inline constexpr int kTopics = std::to_underlying(Topic::Errors) + 1;

struct Note {
    Topic topic = Topic::Fights;
    std::string name;
    int detail = 0;
    int amount = 0;
};

struct Start {
    std::string mode;
    std::string source; ///< "player" or a policy.
    std::string kind;   ///< "run", "daily", "shared" or "tutorial".
    std::string snapshot;
    std::string classId;   ///< In the Galaxy, the seat.
    std::string factionId; ///< In the Galaxy, the size.
    int tier = 0;
};

struct End {
    std::string outcome;
    std::string killedBy;
};

struct Gist {
    int floor = 0;
    std::optional<Start> start;
    std::optional<End> end;
    std::vector<Note> notes;
};

/// Throws an Error that names the field, if one that it needs is missing or of the wrong kind.
Gist gistOf(Type type, const Json& data);

} // namespace es::telemetry
