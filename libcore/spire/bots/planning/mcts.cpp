#include "spire/bots/planning/mcts.hpp"

#include "spire/bots/planning/judge.hpp"
#include "spire/bots/planning/moves.hpp"

#include <cmath>

namespace es::spire {
namespace {

constexpr Move kEndTurn{{Command::Kind::EndTurn}, ordinal(Command::Kind::EndTurn) << 8};
/// In HP: how far a move's mean may trail the best and still be tried again.
constexpr int kExploration = 8;
/// Turns that are played out after this one, before the position is judged.
constexpr int kTurnsAhead = 2;
/// In HP: a defeat is worse than any wound, but not so much worse that one unlucky try rules a move out.
constexpr int kWorstLoss = 120;
constexpr int kMaxSteps = 80;

Moves movesOf(const Fight& fight) {
    Moves moves;
    listMoves(fight, fight.livingEnemies, true, moves);
    if (!fight.choosing()) {
        moves.truncate(std::min(moves.size(), Moves::kCapacity - 1));
        moves.push(kEndTurn);
    }
    return moves;
}

/// Stands for an order of moves, whatever they drew or rolled.
struct TreeNode {
    std::uint64_t key = 0;
    int child = -1;
    int sibling = -1;
    int visits = 0;
    float sum = 0; ///< Of its results, in HP.
};

class Search {
public:
    Search(const GreedyPolicy& greedy, const Fight& root, std::vector<TreeNode>& nodes)
        : greedy_(greedy), root_(root), judge_(greedy.appraisal(), root), start_(judge_.afterTurn(root)),
          nodes_(nodes) {
        nodes_.assign(1, {});
    }

    /// Goes down the tree on a copy with other hidden cards and dice, adds a node, plays on, and counts the
    /// result.
    void simulate(const Rng& rng) {
        copyFight(fight_, root_);
        fight_.conceal(rng);
        FixedVector<int, kMaxSteps + 1> path;
        path.push(0);
        for (bool known = true;
             known && !path.full() && fight_.turn == root_.turn && fight_.outcome == Outcome::Open;) {
            const auto [node, command] = select(path[path.size() - 1]);
            known = nodes_[node].visits > 0;
            path.push(node);
            apply(fight_, command, nullptr);
        }
        Rng unused;
        for (int steps = 0;
             steps < kMaxSteps && fight_.outcome == Outcome::Open && fight_.turn <= root_.turn + kTurnsAhead;
             ++steps) {
            apply(fight_, greedy_.inFight(fight_, unused), nullptr);
        }
        const float result =
            std::max(static_cast<float>(judge_.afterTurn(fight_) - start_) / static_cast<float>(Judge::kHp),
                     -static_cast<float>(kWorstLoss));
        for (const int node : path) {
            ++nodes_[node].visits;
            nodes_[node].sum += result;
        }
    }

    [[nodiscard]] Command mostTried(const Moves& moves) const {
        return std::ranges::max(moves, {},
                                [&](const Move& move) {
                                    const int node = childOf(0, move.key);
                                    return node < 0 ? std::pair(0, 0.0F)
                                                    : std::pair(nodes_[node].visits, nodes_[node].sum);
                                })
            .command;
    }

private:
    [[nodiscard]] int childOf(int parent, std::uint64_t key) const {
        int node = nodes_[parent].child;
        while (node >= 0 && nodes_[node].key != key) {
            node = nodes_[node].sibling;
        }
        return node;
    }

    /// A move that has not been tried, or else the one with the best upper bound.
    std::pair<int, Command> select(int parent) {
        const float reach = static_cast<float>(kExploration) *
                            std::sqrt(std::log(static_cast<float>(nodes_[parent].visits + 1)));
        std::pair<int, Command> best;
        float bestBound = -INFINITY;
        for (const Move& move : movesOf(fight_)) {
            const int node = childOf(parent, move.key);
            if (node < 0) {
                nodes_.push_back({.key = move.key, .sibling = nodes_[parent].child});
                return {nodes_[parent].child = static_cast<int>(nodes_.size()) - 1, move.command};
            }
            const auto visits = static_cast<float>(nodes_[node].visits);
            if (const float bound = nodes_[node].sum / visits + reach / std::sqrt(visits);
                bound > bestBound) {
                bestBound = bound;
                best = {node, move.command};
            }
        }
        return best;
    }

    const GreedyPolicy& greedy_;
    const Fight& root_;
    Judge judge_;
    int start_;
    std::vector<TreeNode>& nodes_;
    Fight fight_;
};

} // namespace

Command MctsPolicy::inFight(const Fight& fight, Rng& rng) const {
    const Moves moves = movesOf(fight);
    if (moves.size() == 1) {
        return moves[0].command;
    }
    // Kept from decision to decision, so that a search allocates only while its tree is the largest so far.
    thread_local std::vector<TreeNode> nodes;
    Search search(greedy(), fight, nodes);
    for (int i = 0; i < budget_; ++i) {
        search.simulate(Rng(rng.next()));
    }
    return search.mostTried(moves);
}

} // namespace es::spire
