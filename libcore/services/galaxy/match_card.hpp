// What a list of matches shows of each, on this machine or on a server.
#pragma once

#include "base/json_fwd.hpp"
#include "galaxy/rules/match.hpp"

#include <nlohmann/json.hpp>

namespace es::services {

inline constexpr int kMaxMatchName = 32;

struct MatchCard {
    std::string way;
    std::string size; ///< Its name.
    int seconds = 0;
    std::string icon;
    std::string colour;
    std::string outcome = "waiting"; ///< Or "open", "victory", "defeat" or "draw".
    int cycle = 0;
    int planets = 0;
    int ships = 0;
    int tech = 0;
    bool ready = false; ///< The player has ended this cycle.

    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(MatchCard, way, size, seconds, icon, colour, outcome, cycle,
                                                planets, ships, tech, ready)
};

MatchCard cardOf(const galaxy::Content& content, const galaxy::Setup& setup, int seat);
MatchCard cardOf(const galaxy::Match& match, int seat);

/// "Salvari against Axiom", or the like.
std::string usualMatchName(const galaxy::Content& content, const galaxy::Setup& setup, int seat);
/// Trimmed. Throws an Error for one that is empty, too long or not on one line.
std::string checkedMatchName(const std::string& typed);

} // namespace es::services
