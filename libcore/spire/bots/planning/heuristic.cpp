#include "spire/bots/planning/heuristic.hpp"

#include "spire/bots/planning/judge.hpp"
#include "spire/bots/planning/moves.hpp"
#include "spire/combat/intent.hpp"

#include <climits>
#include <utility>

namespace es::spire {
namespace {

constexpr int kWidth = 2;
constexpr int kDepth = 7;
constexpr int kFinalists = 3;
/// After the first move, only this many are tried: those that have brought most so far.
constexpr int kRetried = 2;
/// A finalist that trails the best by more is not played on.
constexpr int kContest = 80;
/// One for each line that is kept, and one for the line being tried.
constexpr int kFights = 2 * kWidth + kFinalists + 1;
constexpr Command kEndTurn{Command::Kind::EndTurn};
static_assert(kDepth < decltype(Mind::plan)::kCapacity);

/// All that a plan depends on and that chance could have made otherwise.
std::uint32_t positionOf(const Fight& fight) {
    Hasher hasher;
    hasher.add(std::uint64_t{fight.livingEnemies | fight.livingAllies} << 48 |
               static_cast<std::uint64_t>(fight.turn) << 32 |
               static_cast<std::uint32_t>(fight.cardsPlayed * (2 * kMaxNumber) + fight.energy));
    for (const Card card : fight.piles.hand) {
        hasher.add(std::bit_cast<std::uint32_t>(card));
    }
    return static_cast<std::uint32_t>(hasher.value());
}

/// A move that has been tried, after the one at `before`.
struct Trail {
    Mind::Step step;
    int before;
};

/// An order of plays that has been tried.
struct Line {
    std::uint64_t key = 0; ///< The same for the same plays in any order.
    int worth = INT_MIN;
    int unseen = 0;         ///< The worth of what it did to cards, which no Judge sees.
    std::int16_t slot = 0;  ///< Of the fight that it leads to.
    std::int16_t last = -1; ///< Its last move, among the trails.
    std::uint16_t targets = 0;
    bool whole = true; ///< Every move from it was tried.
};

/// The best few lines, best first, and at most one for each key.
template <int Width>
struct Ranking {
    FixedVector<Line, Width + 1> lines{};

    /// False if it is not kept.
    bool offer(const Line& line) {
        if (lines.size() == Width && lines[Width - 1].worth >= line.worth) {
            return false;
        }
        Line* place = std::ranges::find(lines, line.key, &Line::key);
        if (place == lines.end()) {
            lines.grow(1);
        } else if (place->worth >= line.worth) {
            return false;
        }
        for (; place != lines.begin() && place[-1].worth < line.worth; --place) {
            *place = place[-1];
        }
        *place = line;
        lines.truncate(std::min(lines.size(), Width));
        return true;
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
    Planner(const GreedyPolicy& greedy, const Fight& fight, Mind& mind, std::array<Fight, kFights>& fights)
        : greedy_(greedy), judge_(greedy.appraisal(), fight), mind_(mind), fights_(fights) {
        fights_[0].assign(fight);
        fights_[0].conceal(Rng(mind.rng.next()));
    }

    /// Leaves the best line in the mind.
    void plan(Moves& moves, bool tonics) {
        const int worth = judge_.inTurn(fights_[0]);
        finalists_.offer({.worth = worth});
        beam_.lines.push({.worth = worth + Judge::potential(fights_[0]),
                          .targets = static_cast<std::uint16_t>(fights_[0].livingEnemies)});
        for (int depth = 0; depth < kDepth && !beam_.lines.empty(); ++depth) {
            for (const Line& line : beam_.lines) {
                if (depth > 0) {
                    moves.clear();
                    listMoves(fights_[line.slot], line.targets, tonics && depth < 2, moves);
                    narrow(moves);
                }
                const std::uint32_t position = moves.empty() ? 0 : positionOf(fights_[line.slot]);
                for (const Move& move : moves) {
                    extend(line, move, position, depth);
                }
            }
            beam_ = std::exchange(next_, {});
        }
        remember();
    }

private:
    /// Moves that share a place only mislead each other's order.
    int& gainOf(const Move& move) { return gains_[(move.key * kGoldenStep) >> 58]; }

    void narrow(Moves& moves) {
        while (moves.size() > kRetried) {
            *std::ranges::min_element(moves, {}, [&](const Move& move) { return gainOf(move); }) =
                moves.end()[-1];
            moves.truncate(moves.size() - 1);
        }
    }

    void extend(const Line& parent, const Move& move, std::uint32_t position, int depth) {
        Line line{.key = parent.key + scramble(move.key),
                  .unseen = parent.unseen,
                  .slot = static_cast<std::int16_t>(std::countr_one(beam_.slots() | taken_)),
                  .last = static_cast<std::int16_t>(trails_.size()),
                  .whole = depth + 1 < kDepth};
        Fight& fight = fights_[line.slot];
        fight.assign(fights_[parent.slot]);
        const Playable& def = *move.def;
        if (move.command.kind != Command::Kind::PlayCard ||
            greedy_.appraisal().changesCards(fight.piles.hand[move.command.index].def)) {
            for (const Effect& effect : def.effects) {
                line.unseen += greedy_.appraisal().ofCardChange(effect, fight);
            }
        }
        applyWhole(fight, move.command, greedy_);
        mind_.imagined += move.command.kind == Command::Kind::PlayCard ? 1 : 0;
        // Later plays follow up on the enemy that was aimed at; until one is, they go for the weakest.
        line.targets = def.target == Target::Chosen
                           ? 1U << enemySeat(move.command.target)
                           : (depth == 0 ? 1U << fight.weakest(fight.livingEnemies) : parent.targets);
        line.worth = judge_.inTurn(fight) + line.unseen;
        bool kept = finalists_.offer(line);
        if (fight.outcome == Outcome::Open && fight.cancelledPlays == 0) {
            line.worth += Judge::potential(fight);
            kept = next_.offer(line) || kept;
        }
        gainOf(move) = line.worth - parent.worth;
        if (kept) {
            trails_.push({{move.command, position}, parent.last});
            taken_ = next_.slots() | finalists_.slots();
        }
    }

    void remember() {
        const auto& lines = finalists_.lines;
        const bool contested = lines.size() > 1 && lines[0].worth - lines[1].worth <= kContest;
        const Line* best = lines.begin();
        std::uint32_t end = 0;
        int bestWorth = INT_MIN;
        for (const Line& line : lines) {
            if (lines[0].worth - line.worth > kContest) {
                break;
            }
            Fight& fight = fights_[line.slot];
            const std::uint32_t position = positionOf(fight);
            if (contested && fight.outcome == Outcome::Open) {
                carryOut(fight, kEndTurn, nullptr);
                ++mind_.imagined;
            }
            if (const int worth = contested ? judge_.afterTurn(fight) + line.unseen : 0; worth > bestWorth) {
                bestWorth = worth;
                best = &line;
                end = position;
            }
        }
        mind_.plan.clear();
        if (best->whole) {
            mind_.plan.push({kEndTurn, end});
        }
        for (int trail = best->last; trail >= 0; trail = trails_[trail].before) {
            mind_.plan.push(trails_[trail].step);
        }
    }

    const GreedyPolicy& greedy_;
    Judge judge_;
    Mind& mind_;
    std::array<Fight, kFights>& fights_;
    /// What each move added when it was last tried.
    std::array<int, 64> gains_{};
    Ranking<kWidth> beam_;
    Ranking<kWidth> next_;
    Ranking<kFinalists> finalists_;
    std::uint32_t taken_ = 1; ///< The slots of `next_` and `finalists_`.
    FixedVector<Trail, kDepth * kWidth * Moves::kCapacity> trails_;
};

} // namespace

[[gnu::flatten]] Command HeuristicPolicy::inFight(const Fight& fight, Mind& mind) const {
    if (fight.choosing()) {
        return greedy_.tactics().pick(fight);
    }
    auto& plan = mind.plan;
    if (plan.empty() || plan.end()[-1].position != positionOf(fight) ||
        check(fight, plan.end()[-1].command) != Refusal::None) {
        const bool tonics = !fight.kit.tonics.empty() &&
                            (fight.around.tier >= Tier::Elite ||
                             fight.kit.tonics.size() >= fight.content->params.tonicSlots ||
                             3 * (incomingDamage(fight) - fight.player().block) >= fight.player().hp);
        Moves moves;
        listMoves(fight, fight.livingEnemies, tonics, moves);
        if (moves.empty()) {
            plan.clear();
            return kEndTurn;
        }
        // Kept from decision to decision, since making a Fight clears all of it.
        thread_local std::array<Fight, kFights> fights;
        Planner(greedy_, fight, mind, fights).plan(moves, tonics);
    }
    return plan.take(plan.size() - 1).command;
}

} // namespace es::spire
