#include "galaxy/record/scribe.hpp"

#include "galaxy/compile/compile.hpp"

namespace es::galaxy {

std::vector<telemetry::Fact> factsOf(const Match& match, int seat, const std::string& snapshot) {
    const Content& content = *match.content;
    const Player& player = match.players[seat];
    // A computer's difficulty is its own, and a person's is that of the hardest that they face.
    const int ai = player.human() ? std::ranges::max(match.players, {}, &Player::ai).ai : player.ai;
    std::vector<telemetry::Fact> facts{{0,
                                        telemetry::Type::RunStarted,
                                        {{"mode", kMode},
                                         {"source", player.human() ? "player" : "ai"},
                                         {"kind", match.way == Way::Guided ? "tutorial" : "run"},
                                         {"way", nameOf(match.way)},
                                         {"sizeId", content.sizes[match.size].label.id},
                                         {"seat", seat + 1},
                                         {"players", match.seats()},
                                         {"timed", match.seconds > 0},
                                         {"difficulty", ai == kNone ? 0 : content.ais[ai].rank},
                                         {"snapshot", snapshot}}}};
    if (match.over || !player.alive()) {
        const char* lost = player.fate == Fate::Resigned ? "abandoned" : "defeat";
        facts.push_back({1,
                         telemetry::Type::RunEnded,
                         {{"floor", match.cycle},
                          {"outcome", match.winner == seat ? "victory" : lost},
                          {"tech", player.tech}}});
    }
    return facts;
}

} // namespace es::galaxy
