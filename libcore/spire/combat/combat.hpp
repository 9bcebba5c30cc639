// Carries one command through a fight. Verbs are written in terms of its operations.
#pragma once

#include "spire/combat/action.hpp"
#include "spire/effects/verb.hpp"

#include <bit>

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

    // The card resolver and the piles: cards.cpp.
    void play(int handIndex, Seat target);
    void choose(int index);
    void draw(int count);
    /// Puts a card that is in no pile into one. A full hand passes it to the discard pile.
    void place(Card card, Pile pile);
    void create(Index card, Pile pile);
    /// Makes the resolving card wait while the player moves up to `count` cards.
    void ask(Pile from, Pile to, int count);

    // What happens to fighters: fighters.cpp.
    void damage(const Action& action, Seat target, int base);
    void loseHp(Seat source, Seat target, int amount);
    void heal(Seat target, int amount);
    void gainBlock(const Action& action, Seat target, int base);
    void changeStatus(Seat target, Index status, int change);
    void gainEnergy(int amount) { fight.energy = std::clamp(fight.energy + amount, -kMaxNumber, kMaxNumber); }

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
        std::uint32_t seats = seatsOf(effect.target, action);
        for (; seats != 0 && canAct(action); seats &= seats - 1) {
            const Seat seat = std::countr_zero(seats);
            if (fight.fighters[seat].alive()) {
                visit(seat);
            }
        }
    }

private:
    std::uint32_t seatsOf(Target target, const Action& action) {
        if (target == Target::RandomEnemy) {
            return fight.livingEnemies == 0 ? 0 : 1U << fight.randomEnemy(fight.effectRng);
        }
        return target == Target::AllEnemies ? fight.livingEnemies : 1U << action.seatOf(target);
    }

    void resolve(const Effects& effects, const Action& action) {
        for (const Effect& effect : effects) {
            if (!canAct(action)) {
                return;
            }
            effect.resolve(*this, effect, action);
        }
    }

    // The event pipeline: pipeline.cpp.
    /// Sends a signal to the handlers of `concerned`, or of everyone. True if one of them cancelled it.
    [[gnu::always_inline]] bool raise(Seat concerned, const Signal& signal) {
        return heard(concerned, signal.hook) && dispatch(concerned, Signal(signal));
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
    void fire(Handler handler, Signal& signal, int budgetWhenHeard);
    bool cutHits();
    void attach(Index def, Seat owner, int stacks);
    void decay(Seat seat, Decay kind);

    void beginPlayerTurn();
    void clearBlock(Seat seat);
    void discardHand();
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

    void resolveCard(Card card, Seat target, int firstEffect);
    /// Takes HP and returns how much; whoever reaches 0 is dead at once.
    int wound(Seat target, int amount);
    void announceDeath(Seat killer, Seat seat);

    int triggersLeft_;
    int hitsLeft_ = kMaxHits;
    bool enemyPhase_ = false;
};

} // namespace es::spire
