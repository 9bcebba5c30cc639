// Carries one command through a fight. Verbs are written in terms of its operations.
#pragma once

#include "spire/combat/action.hpp"
#include "spire/effects/verb.hpp"

namespace es::spire {

class Combat {
public:
    Combat(Fight& state, Sink events)
        : fight(state), content(*state.content), sink(events), triggersLeft_(content.params.triggerLimit) {}

    Fight& fight;
    const Content& content;
    Sink sink;

    // The state machine: turns.cpp.
    void begin(const FightSetup& setup);
    void endTurn();

    // Resolving what the player sets off: plays.cpp.
    void play(int handIndex, Seat target);
    void useAbility(int place, Seat target);
    void useTonic(int place, Seat target);
    void gainCharge(int amount);

    // Picking cards and constructs: picks.cpp.
    /// Does a picking effect, or makes the resolving card wait while the player picks.
    void pick(const Effect& effect, int count);
    void choose(int index);

    // The piles: cards.cpp.
    void draw(int count);
    /// Draws the uppermost cards of a kind, from the discard pile once the draw pile has none.
    void drawMatching(int count, Filter filter);
    /// Puts a card that is in no pile into one. A full hand passes it to the discard pile.
    void place(Card card, Pile pile);
    void create(Card card, Pile pile);
    /// Replaces a card of the hand with another form of it.
    void alter(int handIndex, Card card);

    // What happens to fighters: fighters.cpp.
    void damage(const Action& action, Seat target, int base);
    void loseHp(Seat source, Seat target, int amount);
    void heal(Seat target, int amount);
    void gainBlock(const Action& action, Seat target, int base);
    void gainEnergy(int amount) { fight.energy = std::clamp(fight.energy + amount, -kMaxNumber, kMaxNumber); }

    // Statuses: statuses.cpp.
    void changeStatus(Seat source, Seat target, Index status, int change);

    // Who joins and leaves the fight: roster.cpp.
    void summon(Index enemy);
    void deploy(Index construct);
    void overclock(Seat seat);
    /// Makes a construct or the ward do what it does each turn.
    void operate(Seat seat);
    void flee(Seat seat);
    void setMove(Seat seat, Index move);

    // The event pipeline: pipeline.cpp.
    /// Sends a signal to the handlers of `concerned`, or of everyone. True if one of them cancelled it.
    [[gnu::always_inline]] bool raise(Seat concerned, const Signal& signal) {
        return heard(concerned, signal.hook) && dispatch(concerned, Signal(signal));
    }
    void resolveIfMet(const Effect& effect, const Action& action);

    [[nodiscard]] int value(const Amount& amount, const Action& action, Seat target) const {
        return evaluate(amount, fight, action, target);
    }

    /// Takes one from the command's budget of repeated hits; false when that is spent.
    bool spendHit() { return --hitsLeft_ >= 0 || cutHits(); }

    [[nodiscard]] bool canAct(const Action& action) const {
        return fight.fighters[action.self].alive() || action.posthumous;
    }

    /// Calls `visit(seat)` for each living target of an effect, for as long as its actor can go on.
    template <class Visit>
    void forEachTarget(const Effect& effect, const Action& action, Visit visit) {
        for (const Seat seat : Seats{seatsOf(effect.target, action)}) {
            if (canAct(action) && fight.fighters[seat].alive()) {
                visit(seat);
            }
        }
    }

private:
    std::uint32_t seatsOf(Target target, const Action& action);

    void resolve(const Effects& effects, const Action& action) {
        for (const Effect& effect : effects) {
            if (!canAct(action)) {
                return;
            }
            effect.resolve(*this, effect, action);
        }
    }

    bool raise(Seat concerned, Hook hook) {
        return heard(concerned, hook) &&
               dispatch(concerned, {.hook = hook, .source = concerned, .target = concerned});
    }
    [[nodiscard]] bool heard(Seat concerned, Hook hook) const {
        const std::uint32_t hooks =
            reachesEveryone(hook) ? fight.hooks : fight.fighters[concerned].traits.hooks;
        return (hooks & bit(hook)) != 0;
    }
    bool dispatch(Seat concerned, Signal signal);
    void fire(const Handler& handler, Signal& signal, int budgetWhenHeard);
    /// Counts an occasion of a trigger that has `every` or `limit`; true if it fires on this one.
    bool count(const Handler& handler, const Trigger& trigger);
    void restartTurnCounters();
    /// Takes one from the command's budget of triggers; false when that is spent.
    bool spendTrigger(Seat owner, Index handler);
    void noteCut(Index handler);
    bool cutHits();
    void attach(Index def, Seat owner, int stacks);
    void enlist(Index def, Seat owner) {
        if (!content.handlers[def].inert() && !fight.handlers.full()) {
            attach(def, owner, 1);
        }
    }

    void setStacks(Seat target, Index status, int place, int before, int after);
    void burst(Seat source, Seat target, Index status);
    void decay(Seat seat, Decay kind);
    /// An enemy's attack on the hero's side while constructs or a ward stand there.
    void attackAllies(const Action& action, Seat target, int base);
    void land(const Action& action, Signal hit, int damage);
    /// Takes HP and returns how much; whoever reaches 0 is dead at once.
    int wound(Seat target, int amount);
    /// What follows a loss of HP; `excess` is what went past the last of it, or -1 for a survivor.
    void afterWound(Seat source, Seat target, int lost, int excess);
    void announceDeath(Seat killer, Seat seat, int excess);

    void seatEnemy(Seat seat, Index enemy, int hpPercent);
    void seatAlly(Seat seat, Index construct);
    void vacate(Seat seat);
    Index pickMove(const std::vector<WeightedMove>& options, Seat seat);
    void dismissMinions();

    void enlistHero(const FightSetup& setup);
    void harden(std::span<const DifficultyDef> difficulties);
    void beginPlayerTurn();
    void runAllies(Hook hook);
    void clearBlock(Seat seat);
    void discardHand();
    void drawWatched(int count);
    bool refillDrawPile();
    void act(Seat seat);
    void endRound();
    [[nodiscard]] bool decided() const { return !fight.player().alive() || fight.livingEnemies == 0; }
    /// Concludes the fight if it is decided; true if it is over.
    bool judge() {
        if (!decided()) [[likely]] {
            return false;
        }
        conclude();
        return true;
    }
    void conclude();

    void pay(Card card);
    void refuseCard(int handIndex, Card card);
    /// Resolves effects from `first` on; false if one of them waits for the player.
    bool resolveFrom(const Playable& def, Origin origin, Card card, Seat target, int first);
    void resolveCard(Card card, Seat target, int firstEffect);
    void resolveOther(Origin origin, Index row, Seat target, int firstEffect);
    /// How many of `count` picks can be made.
    [[nodiscard]] int possiblePicks(const Effect& effect, int count, std::uint32_t taken = 0) const;

    int triggersLeft_;
    int hitsLeft_ = kMaxHits;
    /// In the enemy phase, the seats that have yet to act.
    std::uint16_t waiting_ = 0;
    /// Seats that nobody may take yet: of those who have just died, and one that a deployment is clearing.
    std::uint16_t dying_ = 0;
    std::uint16_t reserved_ = 0;
    /// Seats whose move was set since they last began one.
    std::uint16_t movesSet_ = 0;
    bool enemyPhase_ = false;
};

} // namespace es::spire
