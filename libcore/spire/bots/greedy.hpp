// The rule-of-thumb bot: it takes whatever is worth most now, and looks no further.
#pragma once

#include "spire/bots/appraisal.hpp"
#include "spire/bots/policy.hpp"
#include "spire/bots/tactics.hpp"

namespace es::spire {

class GreedyPolicy final : public Policy {
public:
    explicit GreedyPolicy(const Content& content) : appraisal_(content), tactics_(content, appraisal_) {}

    [[nodiscard]] Command inFight(const Fight& fight, Mind& /*mind*/) const override {
        return tactics_.choose(fight);
    }
    [[nodiscard]] Command betweenFights(const Run& run, Mind& mind) const override;

    [[nodiscard]] const Appraisal& appraisal() const { return appraisal_; }
    [[nodiscard]] const Tactics& tactics() const { return tactics_; }

    struct Option {
        Command command;
        int worth;
    };

    /// Of a command between fights that leaves the deck as it is. Leaving is worth 0, so nothing is bought or
    /// taken for less.
    [[nodiscard]] int worthOf(const Run& run, Command command) const;
    /// Replaces `best` with a change to the deck that is worth more.
    void weighDeckChanges(const Run& run, Option& best) const;

private:
    [[nodiscard]] int worthOfOffer(const Run& run, const Offer& offer) const;
    [[nodiscard]] int worthOfChoice(const Run& run, int choice) const;

    Appraisal appraisal_;
    Tactics tactics_;
};

} // namespace es::spire
