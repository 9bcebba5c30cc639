// The planning bot: it tries orders of play on copies of the fight, and follows the best until surprised.
#pragma once

#include "spire/bots/planning/drafting.hpp"

namespace es::spire {

class HeuristicPolicy : public Policy {
public:
    explicit HeuristicPolicy(const Content& content) : greedy_(content), drafting_(content, greedy_) {}

    [[nodiscard]] Command inFight(const Fight& fight, Mind& mind) const override;
    [[nodiscard]] Command betweenFights(const Run& run, Mind& /*mind*/) const override {
        return drafting_.choose(run);
    }

protected:
    [[nodiscard]] const GreedyPolicy& greedy() const { return greedy_; }

private:
    GreedyPolicy greedy_;
    Drafting drafting_;
};

} // namespace es::spire
