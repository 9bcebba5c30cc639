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

    // From realm to realm and node to node: travel.cpp.
    void begin();
    void travel(int node);
    void leave();
    /// Ends the run if the hero has died outside a fight.
    void judge();
    void finish(Outcome outcome);

    // Fights and what they yield: fights.cpp.
    void afterFight();
    /// Turns a run that has just begun into this fight, on its first node, with the set-up's holdings.
    void rehearse(FightSetup setup, Index encounter);

    // The other rooms: rooms.cpp.
    void take(int offer);
    void decide(int choice);
    void rest();
    /// Leaves by the player's own command, with whatever is on offer untaken.
    void pass();
    void offerCards(int count, Rarity rarity);

    // What the hero gains and loses: holdings.cpp.
    [[nodiscard]] int value(const Amount& amount) const { return evaluate(amount, run, signal_); }
    void heal(int amount);
    void loseHp(int amount);
    void gainMaxHp(int amount);
    void gainGold(int amount);
    void gainCharge(int amount);
    void gainRelic(Index relic);
    void gainRandomRelic();
    void gainTonic(Index tonic);
    void gainRandomTonic();
    void useTonic(int place);
    /// Adds a status to those that the next fight starts with.
    void prepare(Stacks status);

    // The deck: deck.cpp.
    void gainCard(Card card);
    void gainRandomCard(Rarity rarity);
    void loseRandomCards(int count, Filter filter);
    void spliceRandomCards(int count, Filter filter);
    void changeDeck(Favour favour, int deckIndex, Splice splice);

    // Quests: quests.cpp.
    int rollGoal(Index quest);
    void startQuest(Index quest, int goal);

    /// Puts the beats of a tutorial that have come due on show: tutorial.cpp.
    void tell();

private:
    void resolve(const Effects& effects);
    /// Tells the first `relics` relics and the quests. What those do in answer is told to nobody.
    void raise(const RunSignal& signal, int relics = kMaxRelics);
    void tellPayment(int price);
    [[nodiscard]] int occasion() const { return signal_ != nullptr ? kInAnswer : ordinal(run.room); }
    [[nodiscard]] int foundGold(int base) const {
        return base * std::max(100 + run.stat(RunStat::GoldPercent), 0) / 100;
    }
    void removeCard(int deckIndex);
    void spliceCard(int deckIndex, Splice splice);

    /// Lays out the map of the realm at hand.
    void chart();
    void enterRealm();
    /// True if something happens on the way to the node.
    bool interrupt();
    void arrive();
    void enterFight(Tier tier);
    void enterFight(Index encounter);
    void enterReward(const EncounterDef& encounter);
    /// False if the pool has no event for this hero.
    bool enterEvent(const Pool& pool);
    void enterShop();
    void enterTreasure();
    /// False if there is no boss relic to offer.
    bool enterHoard();

    void offerCards(int count, Tier tier);
    void offerRelics(int count, std::optional<Rarity> rarity);
    void offerQuests();
    void advanceQuests(const RunSignal& signal);
    void expireQuests();
    [[nodiscard]] const TutorialStep* step() const;

    /// The stream of the command at hand, for what it draws at random.
    Rng rng_;
    /// While relics and quests answer it.
    const RunSignal* signal_ = nullptr;
};

} // namespace es::spire
