#include "sim/matches.hpp"

#include "base/hash.hpp"
#include "galaxy/ai/ai.hpp"
#include "galaxy/record/scribe.hpp"

#include <fmt/core.h>

#include <ranges>

namespace es::sim {
namespace {

galaxy::Match playedMatch(const Contest& contest, const Batch& batch, std::int64_t run) {
    galaxy::Match match = galaxy::start(*contest.content, setupOf(contest, batch, run));
    playOn(match);
    return match;
}

std::uint64_t signatureOf(const galaxy::Match& match) {
    Hasher hasher;
    hasher.add(match.seed);
    for (const galaxy::Player& player : match.players) {
        hasher.add(player.ai);
        for (const galaxy::Standing& standing : player.history) {
            hasher.add(standing.ships);
        }
    }
    return hasher.value();
}

void countMatch(MatchCounts& counts, const galaxy::Match& match) {
    const bool won = match.winner != galaxy::kNone;
    counts.result.all +=
        {.runs = 1, .wins = won ? 1 : 0, .floors = match.cycle, .signature = signatureOf(match)};
    MatchCounts::OfSize& own = counts.sizes[match.size];
    ++own.lengths[match.cycle];
    if (!won) {
        return;
    }
    ++own.seatWins[match.winner];
    const int victor = match.players[match.winner].ai;
    for (const int other :
         std::set<int>(std::from_range, match.players | std::views::transform(&galaxy::Player::ai))) {
        if (other != victor) {
            auto& [stronger, weaker] = own.meetings[{std::max(victor, other), std::min(victor, other)}];
            ++(victor > other ? stronger : weaker);
        }
    }
}

} // namespace

galaxy::Setup setupOf(const Contest& contest, const Batch& batch, std::int64_t run) {
    const std::int64_t round = run / std::ssize(contest.sizes);
    const std::vector<int>& lineUp = contest.lineUps[round % std::ssize(contest.lineUps)];
    galaxy::Setup setup{galaxy::Way::Single, contest.sizes[run % std::ssize(contest.sizes)], 0,
                        batch.seed + static_cast<std::uint64_t>(run)};
    const int seats = contest.content->sizes[setup.size].players;
    const std::int64_t turn = round / std::ssize(contest.lineUps);
    for (int seat = 0; seat < seats; ++seat) {
        setup.seats.push_back(
            {"", seat, lineUp[((seat + turn) % seats + turn / seats) % std::ssize(lineUp)]});
    }
    return setup;
}

MatchCounts playMatches(const Contest& contest, const Batch& batch, Progress& progress) {
    MatchCounts counts;
    counts.result.seconds = eachRun(
        batch.runs, batch, progress, [&](std::int64_t run) { return playedMatch(contest, batch, run); },
        [&](std::int64_t /*run*/, const galaxy::Match& match) { countMatch(counts, match); });
    return counts;
}

std::vector<telemetry::Event> recordMatches(const Contest& contest, const Batch& batch, std::int64_t first,
                                            std::int64_t count, const std::string& snapshot,
                                            const std::string& time, MatchCounts& counts,
                                            Progress& progress) {
    std::vector<std::vector<telemetry::Event>> matches(count);
    counts.result.seconds += eachRun(
        count, batch, progress, [&](std::int64_t i) { return playedMatch(contest, batch, first + i); },
        [&](std::int64_t i, const galaxy::Match& match) {
            countMatch(counts, match);
            for (int seat = 0; seat < match.seats(); ++seat) {
                const std::string id =
                    fmt::format("{:016x}-{}", hashText(snapshot) ^ signatureOf(match), seat + 1);
                for (const telemetry::Fact& fact : factsOf(match, seat, snapshot)) {
                    matches[i].push_back(telemetry::eventOf(id, time, fact));
                }
            }
        });
    return {std::from_range, matches | std::views::join | std::views::as_rvalue};
}

} // namespace es::sim
