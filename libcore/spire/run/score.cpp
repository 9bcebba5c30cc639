#include "spire/run/score.hpp"

#include <fmt/core.h>

namespace es::spire {
namespace {

int sum(const std::vector<ScoreLine>& lines) {
    int points = 0;
    for (const ScoreLine& line : lines) {
        points += line.points;
    }
    return points;
}

} // namespace

std::vector<ScoreLine> scoreLines(const Run& run) {
    const Params& params = run.content->params;
    // A run has at most 300 floors; the bound keeps the sum inside an int whatever a save says.
    const auto line = [](int count, std::string_view what, int each) {
        return ScoreLine{fmt::format("{}: {}", what, count), std::min(count, 1'000) * each};
    };
    std::vector<ScoreLine> lines{
        line(run.floor, "Floors", params.floorScore),
        line(run.elitesWon, "Elites", params.eliteScore),
        line(run.bossesWon, "Bosses", params.bossScore),
        line(run.flawlessWins, "Fights without a wound", params.flawlessScore),
        line(run.questsDone, "Quests", params.questScore),
        {"Victory", run.outcome == Outcome::Victory ? params.victoryScore : 0},
    };
    const int percent = run.setup.difficulty * params.tierScorePercent;
    lines.push_back(
        {fmt::format("Tier {}: +{}%", run.setup.difficulty, percent),
         static_cast<int>(std::min<std::int64_t>(std::int64_t{sum(lines)} * percent / 100, kMaxCount))});
    std::erase_if(lines, [](const ScoreLine& each) { return each.points == 0; });
    return lines;
}

int score(const Run& run) {
    return sum(scoreLines(run));
}

} // namespace es::spire
