// The words of the Galaxy, as content, saves and the server spell them.
#pragma once

#include "base/names.hpp"

#include <array>
#include <cstdint>

namespace es::galaxy {

using es::nameOf;

/// Of a planet, from the best down.
enum class Rating : std::uint8_t { S, A, B, C, D };
constexpr auto namesOf(Rating /*term*/) {
    return std::to_array<std::string_view>({"s", "a", "b", "c", "d"});
}

enum class Focus : std::uint8_t { Balanced, Gold, Ships, Research };
constexpr auto namesOf(Focus /*term*/) {
    return std::to_array<std::string_view>({"balanced", "gold", "ships", "research"});
}

/// Of playing.
enum class Way : std::uint8_t { Single, PassAndPlay, Sandbox, Guided, Private, Quick };
constexpr auto namesOf(Way /*term*/) {
    return std::to_array<std::string_view>(
        {"single", "passAndPlay", "sandbox", "guided", "private", "quick"});
}

/// Of a template.
enum class Purpose : std::uint8_t { Menu, Quick, Guided };
constexpr auto namesOf(Purpose /*term*/) {
    return std::to_array<std::string_view>({"menu", "quick", "guided"});
}

enum class Fate : std::uint8_t { Alive, Conquered, Resigned };
constexpr auto namesOf(Fate /*term*/) {
    return std::to_array<std::string_view>({"alive", "conquered", "resigned"});
}

/// Those from GiftGold on are for a sandbox.
enum class OrderKind : std::uint8_t {
    Send,
    Route,
    Build,
    Demolish,
    Focus,
    Hire,
    GiftGold,
    GiftShips,
    GiftTech,
    Claim
};
constexpr auto namesOf(OrderKind /*term*/) {
    return std::to_array<std::string_view>({"send", "route", "build", "demolish", "focus", "hire", "giftGold",
                                            "giftShips", "giftTech", "claim"});
}

enum class NewsKind : std::uint8_t { Advanced, Captured, Repelled, Conquered, Resigned, Won, Drawn };
constexpr auto namesOf(NewsKind /*term*/) {
    return std::to_array<std::string_view>(
        {"advanced", "captured", "repelled", "conquered", "resigned", "won", "drawn"});
}

} // namespace es::galaxy
