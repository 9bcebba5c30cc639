#include "spire/bots/planning/heuristic.hpp"

#include "spire/bots/planning/judge.hpp"
#include "spire/bots/planning/moves.hpp"
#include "spire/combat/intent.hpp"

#include <climits>
#include <utility>

namespace es::spire {
namespace {

constexpr int kWidth = 2;
constexpr int kDepth = 5;
constexpr int kFinalists = 3;
/// One for each line that is kept, and one for the line being tried.
constexpr int kFights = 2 * kWidth + kFinalists + 1;
constexpr Command kEndTurn{Command::Kind::EndTurn};

/// An order of plays that has been tried.
struct Line {
    int slot = 0; ///< Of the fight that it leads to.
    int worth = INT_MIN;
    std::uint64_t key = 0; ///< The same for the same plays in any order.
    Command first = kEndTurn;
    std::uint32_t targets = 0;
    int unseen = 0; ///< The worth of what it did to cards, which no Judge sees.
};

/// The best few lines, best first, and at most one for each value of `Member`.
template <auto Member>
struct Ranking {
    FixedVector<Line, std::max(kWidth, kFinalists) + 1> lines{};

    void offer(const Line& line, int width) {
        const Line* const twin = std::ranges::find(lines, line.*Member, Member);
        if (twin != lines.end()) {
            if (twin->worth >= line.worth) {
                return;
            }
            lines.take(static_cast<int>(twin - lines.begin()));
        }
        lines.insert(
            static_cast<int>(
                std::ranges::find_if(lines, [&](const Line& other) { return other.worth < line.worth; }) -
                lines.begin()),
            line);
        lines.truncate(std::min(lines.size(), width));
    }

    [[nodiscard]] std::uint32_t slots() const {
        std::uint32_t bits = 0;
        for (const Line& line : lines) {
            bits |= 1U << line.slot;
        }
        return bits;
    }
};

/// A beam search over the rest of the turn. The best lines are then judged by really ending the turn.
class Planner {
public:
    Planner(const GreedyPolicy& greedy, const Fight& fight, const Rng& rng)
        : greedy_(greedy), judge_(greedy.appraisal(), fight) {
        copyFight(fights_[0], fight);
        fights_[0].conceal(rng);
    }

    Command plan(const Moves& first, bool tonics) {
        finalists_.offer({0, judge_.inTurn(fights_[0])}, kFinalists);
        beam_.lines.push({.targets = fights_[0].livingEnemies});
        for (int depth = 0; depth < kDepth && !beam_.lines.empty(); ++depth) {
            for (const Line& line : beam_.lines) {
                Moves moves;
                if (depth > 0) {
                    listMoves(fights_[line.slot], line.targets, tonics && depth < 2, moves);
                }
                for (const Move& move : depth > 0 ? moves : first) {
                    extend(line, move, depth == 0);
                }
            }
            beam_ = std::exchange(next_, {});
        }
        return bestFinalist();
    }

private:
    void extend(const Line& parent, const Move& move, bool isFirst) {
        Line line{std::countr_one(beam_.slots() | next_.slots() | finalists_.slots()), 0,
                  parent.key + scramble(move.key), isFirst ? move.command : parent.first};
        Fight& fight = fights_[line.slot];
        copyFight(fight, fights_[parent.slot]);
        const Playable* def = playableOf(fight, move.command);
        const bool aimed = def != nullptr && def->target == Target::Chosen;
        line.unseen = parent.unseen;
        for (const Effect& effect : def != nullptr ? std::span(def->effects) : std::span<const Effect>()) {
            line.unseen += greedy_.appraisal().ofCardChange(effect, fight);
        }
        applyWhole(fight, move.command, greedy_);
        // Later plays follow up on the enemy that was aimed at; until one is, they go for the weakest.
        line.targets = aimed ? 1U << enemySeat(move.command.target)
                             : (isFirst ? 1U << fight.weakest(fight.livingEnemies) : parent.targets);
        line.worth = judge_.inTurn(fight) + line.unseen;
        finalists_.offer(line, kFinalists);
        if (fight.outcome == Outcome::Open && fight.cancelledPlays == 0) {
            line.worth += Judge::potential(fight);
            next_.offer(line, kWidth);
        }
    }

    Command bestFinalist() {
        Command best = finalists_.lines[0].first;
        int bestWorth = INT_MIN;
        for (int i = 0; i < finalists_.lines.size() && finalists_.lines.size() > 1; ++i) {
            const Line& line = finalists_.lines[i];
            Fight& fight = fights_[line.slot];
            apply(fight, kEndTurn, nullptr);
            if (const int worth = judge_.afterTurn(fight) + line.unseen; worth > bestWorth) {
                bestWorth = worth;
                best = line.first;
            }
        }
        return best;
    }

    const GreedyPolicy& greedy_;
    Judge judge_;
    Ranking<&Line::key> beam_;
    Ranking<&Line::key> next_;
    Ranking<&Line::first> finalists_;
    /// Kept from decision to decision, since making a Fight clears all of it.
    static thread_local std::array<Fight, kFights> fights_;
};

thread_local std::array<Fight, kFights> Planner::fights_;

} // namespace

Command HeuristicPolicy::inFight(const Fight& fight, Rng& rng) const {
    if (fight.choosing()) {
        return greedy_.pickCard(fight);
    }
    const bool tonics =
        !fight.kit.tonics.empty() &&
        (fight.around.tier >= Tier::Elite || fight.kit.tonics.size() >= fight.content->params.tonicSlots ||
         3 * (incomingDamage(fight) - fight.player().block) >= fight.player().hp);
    Moves moves;
    listMoves(fight, fight.livingEnemies, tonics, moves);
    if (moves.empty()) {
        return kEndTurn;
    }
    return Planner(greedy_, fight, Rng(rng.next())).plan(moves, tonics);
}

} // namespace es::spire
