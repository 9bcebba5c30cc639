// Bots: players that pick among the same commands as people, from what people can see.
#pragma once

#include "spire/run/run.hpp"

#include <memory>

namespace es::spire {

enum class PolicyKind : std::uint8_t { Random, Greedy };
template <>
inline constexpr auto kTerms<PolicyKind> = std::to_array<Term>({
    {"random", "Plays any playable card, uses a ready ability 30% of the time, and picks anything."},
    {"greedy", "Follows rules of thumb, one step at a time."},
});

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

std::unique_ptr<Policy> makePolicy(PolicyKind kind, const Content& content);

} // namespace es::spire
