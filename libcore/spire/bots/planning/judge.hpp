// How good a position in a fight is for the hero.
#pragma once

#include "spire/bots/appraisal.hpp"

namespace es::spire {

/// Made for one decision. Worth is counted as in Appraisal, from an arbitrary zero.
class Judge {
public:
    Judge(const Appraisal& appraisal, const Fight& root);

    /// The worth of one HP of the hero's.
    [[nodiscard]] int hpWorth() const { return hp_; }
    /// In mid-turn, with a guess at what the enemies' moves will cost.
    [[nodiscard]] int inTurn(const Fight& fight) const;
    /// What the unspent Energy and the hand of a turn in progress may still yield.
    [[nodiscard]] static int potential(const Fight& fight);
    /// As a later turn begins.
    [[nodiscard]] int afterTurn(const Fight& fight) const;

private:
    /// What an enemy costs the hero: for being there at all, and for each of its HP.
    struct Menace {
        int alive;
        int perHp;
    };

    [[nodiscard]] int health(int hp) const;
    /// The board and what outlasts the fight, but not what the enemies are about to do.
    [[nodiscard]] int standing(const Fight& fight) const;
    /// What it costs if `through` damage is left over the hero's Block; below 0, what the spare Block brings.
    [[nodiscard]] int exposure(const Fight& fight, int through) const;

    const Appraisal& appraisal_;
    int hp_;
    int lowHp_;
    int tonic_;
    int charge_;
    int damagePerTurn_;
    std::array<Menace, kFirstConstruct> menaces_;
};

} // namespace es::spire
