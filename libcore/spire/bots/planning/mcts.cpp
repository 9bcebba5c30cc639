#include "spire/bots/planning/mcts.hpp"

#include "spire/bots/planning/judge.hpp"
#include "spire/bots/planning/moves.hpp"

#include <cmath>

namespace es::spire {
namespace {

constexpr Move kEndingMove{{Command::Kind::EndTurn}, ordinal(Command::Kind::EndTurn) << 8};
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
        moves.push(kEndingMove);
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

/// Kept from decision to decision, so that a search allocates only while its tree is the largest so far.
struct Scratch {
    std::vector<TreeNode> nodes;
    Fight root;
    Fight fight;
};

class Search {
public:
    Search(const GreedyPolicy& greedy, const Fight& root, Mind& mind, Scratch& scratch)
        : greedy_(greedy), mind_(mind), judge_(greedy.appraisal(), root), start_(judge_.afterTurn(root)),
          nodes_(scratch.nodes), root_(scratch.root), fight_(scratch.fight) {
        root_.assign(root);
        root_.conceal(Rng(mind.rng.next()));
        nodes_.assign(1, {});
    }

    /// Goes down the tree on a copy with other hidden cards and dice, adds a node, plays on, and counts the
    /// result.
    void simulate() {
        fight_.assign(root_);
        fight_.reroll(Rng(mind_.rng.next()));
        FixedVector<int, kMaxSteps + 1> path;
        path.push(0);
        for (bool known = true;
             known && !path.full() && fight_.turn == root_.turn && fight_.outcome == Outcome::Open;) {
            const auto [node, command] = select(path[path.size() - 1]);
            known = nodes_[node].visits > 0;
            path.push(node);
            play(command);
        }

        for (int steps = 0;
             steps < kMaxSteps && fight_.outcome == Outcome::Open && fight_.turn <= root_.turn + kTurnsAhead;
             ++steps) {
            play(greedy_.tactics().choose(fight_));
        }
        const float result = std::max(static_cast<float>(judge_.afterTurn(fight_) - start_) /
                                          static_cast<float>(judge_.hpWorth()),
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
    void play(Command command) {
        carryOut(fight_, command, nullptr);
        mind_.imagined += command.kind <= Command::Kind::EndTurn ? 1 : 0;
    }

    [[nodiscard]] int childOf(int parent, std::uint64_t key) const {
        int node = nodes_[parent].child;
        while (node >= 0 && nodes_[node].key != key) {
            node = nodes_[node].sibling;
        }
        return node;
    }

    /// A move that has not been tried, or else the one with the best upper bound.
    std::pair<int, Command> select(int parent) {
        const Moves moves = movesOf(fight_);
        const float reach = moves.size() == 1
                                ? 0
                                : static_cast<float>(kExploration) *
                                      std::sqrt(std::log(static_cast<float>(nodes_[parent].visits + 1)));
        std::pair<int, Command> best;
        float bestBound = -INFINITY;
        for (const Move& move : moves) {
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
    Mind& mind_;
    Judge judge_;
    int start_;
    std::vector<TreeNode>& nodes_;
    Fight& root_;
    Fight& fight_;
};

} // namespace

[[gnu::flatten]] Command MctsPolicy::inFight(const Fight& fight, Mind& mind) const {
    const Moves moves = movesOf(fight);
    if (moves.size() == 1) {
        return moves[0].command;
    }
    thread_local Scratch scratch;
    Search search(greedy(), fight, mind, scratch);
    for (int i = 0; i < budget_; ++i) {
        search.simulate();
    }
    return search.mostTried(moves);
}

} // namespace es::spire
