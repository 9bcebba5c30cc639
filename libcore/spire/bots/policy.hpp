// Bots: players that pick among the same commands as people, from what people can see.
#pragma once

#include "spire/run/run.hpp"

#include <memory>

namespace es::spire {

enum class PolicyKind : std::uint8_t { Random, Greedy, Heuristic, Mcts };
template <>
inline constexpr auto kTerms<PolicyKind> = std::to_array<Term>({
    {"random", "Plays any playable card, uses a ready ability 30% of the time, and picks anything."},
    {"greedy", "Follows rules of thumb, one step at a time."},
    {"heuristic", "Plans each turn on copies of the fight, and drafts for its deck."},
    {"mcts", "Searches each decision by playing fights out, and drafts like heuristic. Slow."},
});

/// The simulations that mcts spends on a decision.
inline constexpr int kDefaultBudget = 1'000;
inline constexpr int kMaxBudget = 1'000'000;

/// A policy keeps no state between decisions, so threads share one. It returns a legal command.
class Policy {
public:
    virtual ~Policy() = default;

    [[nodiscard]] virtual Command inFight(const Fight& fight, Rng& rng) const = 0;
    [[nodiscard]] virtual Command betweenFights(const Run& run, Rng& rng) const = 0;

    [[nodiscard]] Command choose(const Run& run, Rng& rng) const {
        return run.room == Room::Fight ? inFight(run.fight, rng) : betweenFights(run, rng);
    }
};

std::unique_ptr<Policy> makePolicy(PolicyKind kind, const Content& content, int budget = kDefaultBudget);

} // namespace es::spire
