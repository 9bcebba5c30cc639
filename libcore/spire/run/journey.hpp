// Carries one command through a run. Verbs are written in terms of its operations.
#pragma once

#include "spire/run/run.hpp"

namespace es::spire {

/// Moves a maximum within its limits, and HP along with a gain. Returns the change.
int changeMaxHp(int& hp, int& maxHp, int amount);

class Journey {
public:
    Journey(Run& state, Sink events) : run(state), content(*state.content), sink(events) {}

    Run& run;
    const Content& content;
    Sink sink;

    // From room to room: rooms.cpp.
    void begin();
    void travel(int node);
    void afterFight();
    void take(int offer);
    void decide(int choice);
    void leave();
    /// Ends the run if the hero has died outside a fight.
    void judge();
    void finish(Outcome outcome);

    // What the hero gains and loses: holdings.cpp.
    [[nodiscard]] int value(const Amount& amount) const { return evaluate(amount, run); }
    void heal(int amount);
    void loseHp(int amount);
    void gainMaxHp(int amount);
    void gainGold(int amount);
    void gainCard(Index card);
    void gainRelic(Index relic);
    void gainRandomCard(Rarity rarity);
    void gainRandomRelic();
    void removeCard(int deckIndex);
    void spliceCard(int deckIndex, Splice splice);

private:
    void resolve(const Effects& effects);
    void enterRealm(int realm);
    void enterFight(Tier tier);
    void enterEvent();
    void enterShop();
    void enterTreasure();
    void enterReward(Tier tier);

    /// The stream of the command at hand, for what it draws at random.
    Rng rng_;
};

} // namespace es::spire
