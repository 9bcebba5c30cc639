// The rule-of-thumb bot: it takes whatever is worth most now, and looks no further.
#pragma once

#include "spire/bots/appraisal.hpp"
#include "spire/bots/policy.hpp"

namespace es::spire {

/// What the bot reads off the board once for each decision.
struct Situation {
    Seat focus = kPlayer; ///< The enemy nearest to death.
    int exposed = 0;      ///< Incoming damage that block does not cover yet.
    int keepable = 0;     ///< Further block that would last into the next turn.
};

class GreedyPolicy final : public Policy {
public:
    explicit GreedyPolicy(const Content& content) : appraisal_(content) {}

    [[nodiscard]] Command inFight(const Fight& fight, Rng& rng) const override;
    [[nodiscard]] Command betweenFights(const Run& run, Rng& rng) const override;

    [[nodiscard]] const Appraisal& appraisal() const { return appraisal_; }
    /// The answer to a pending choice.
    [[nodiscard]] Command pickCard(const Fight& fight) const;
    /// Of a command between fights. Leaving is worth 0, so nothing is bought or taken for less.
    [[nodiscard]] int worthOf(const Run& run, Command command) const;

private:
    struct Move {
        Command command{Command::Kind::EndTurn};
        int score = 0;
    };

    /// Replaces `best` with an ability or a tonic that beats it.
    void weighOthers(const Fight& fight, const Situation& situation, Move& best) const;
    [[nodiscard]] int worthOfOffer(const Run& run, const Offer& offer) const;

    [[nodiscard]] int worthOfChoice(const Run& run, int choice) const;

    Appraisal appraisal_;
};

} // namespace es::spire
