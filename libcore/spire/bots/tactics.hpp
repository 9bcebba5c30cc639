// Rules of thumb for a fight: what each play is worth at this moment, without trying it.
#pragma once

#include "spire/bots/appraisal.hpp"

namespace es::spire {

class Tactics {
public:
    Tactics(const Content& content, const Appraisal& appraisal);

    [[nodiscard]] Command choose(const Fight& fight) const;
    /// The answer to a pending choice.
    [[nodiscard]] Command pick(const Fight& fight) const;

    /// What a card, an ability or a tonic does, as far as that is known before any fight.
    struct alignas(32) Gist {
        int utility = 0;
        int damage = 0; ///< Of each hit.
        int hits = 0;
        int block = 0;
        int hpPrice = 0;
        int cost = 0;
        bool blocks = false;
        bool spreads = false;
        /// Its damage or block depends on the moment, so the members above do not tell it.
        bool varies = false;
        bool onlyPicks = false;
    };

private:
    struct Situation;
    struct Best;

    /// Replaces `best` with an ability or a tonic that beats it.
    void weighOthers(const Fight& fight, Situation& situation, Best& best) const;

    const Appraisal& appraisal_;
    std::vector<Gist> cards_;
    std::vector<Gist> abilities_;
    std::vector<Gist> tonics_;
};

} // namespace es::spire
