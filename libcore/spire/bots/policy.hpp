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

/// What a bot carries from one decision of a run to the next.
struct Mind {
    /// A step of a plan, and a mark of the position that it was planned for.
    struct Step {
        Command command;
        std::uint32_t position;
    };

    Rng rng;
    /// The rest of a turn that is already planned, the next step last.
    FixedVector<Step, 8> plan{};
    /// Cards played and turns ended in its searches.
    std::int64_t imagined = 0;
};

/// A policy itself never changes, so threads share one. It returns a legal command.
class Policy {
public:
    virtual ~Policy() = default;

    [[nodiscard]] virtual Command inFight(const Fight& fight, Mind& mind) const = 0;
    [[nodiscard]] virtual Command betweenFights(const Run& run, Mind& mind) const = 0;

    [[nodiscard]] Command choose(const Run& run, Mind& mind) const {
        return run.room == Room::Fight ? inFight(run.fight, mind) : betweenFights(run, mind);
    }
};

std::unique_ptr<Policy> makePolicy(PolicyKind kind, const Content& content, int budget = kDefaultBudget);

} // namespace es::spire
