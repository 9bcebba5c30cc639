// The rule-of-thumb bot: it takes whatever is worth most now, and looks no further.
#pragma once

#include "spire/bots/appraisal.hpp"
#include "spire/bots/policy.hpp"

namespace es::spire {

class GreedyPolicy final : public Policy {
public:
    explicit GreedyPolicy(const Content& content) : appraisal_(content) {}

    [[nodiscard]] Command inFight(const Fight& fight, Rng& rng) const override;
    [[nodiscard]] Command betweenFights(const Run& run, Rng& rng) const override;

private:
    [[nodiscard]] Command pickCard(const Fight& fight) const;
    [[nodiscard]] int worthOf(const Run& run, Command command) const;
    [[nodiscard]] int worthOfChoice(const Run& run, int choice) const;

    Appraisal appraisal_;
};

} // namespace es::spire
