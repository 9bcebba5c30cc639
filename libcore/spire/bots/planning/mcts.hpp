// The searching bot: Monte Carlo tree search over the rest of the turn, with the greedy bot playing on from
// there.
#pragma once

#include "spire/bots/planning/heuristic.hpp"

namespace es::spire {

class MctsPolicy final : public HeuristicPolicy {
public:
    MctsPolicy(const Content& content, int budget) : HeuristicPolicy(content), budget_(budget) {}

    [[nodiscard]] Command inFight(const Fight& fight, Mind& mind) const override;

private:
    int budget_;
};

} // namespace es::spire
