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
        if (!heard(concerned, signal.hook)) [[likely]] {
            return false;
        }
        // Member by member, so that compilers build nothing unless there is a listener.
        Signal sent{signal.hook,   signal.source, signal.target, signal.amount, signal.blocked,
                    signal.attack, false,         signal.soaked, signal.status, signal.card};
        return reachesEveryone(signal.hook) ? dispatch<true>(concerned, sent)
                                            : dispatch<false>(concerned, sent);
    }
    void resolveIfMet(const Effect& effect, const Action& action);
    /// For a condition about the target: each is asked in turn.
    void resolveWhereMet(const Effect& effect, const Action& action);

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

    /// Its actor can act.
    void resolve(const Effects& effects, const Action& action) {
        const Effect* const end = effects.data() + effects.size();
        for (const Effect* effect = effects.data(); effect != end;) {
            effect->resolve(*this, *effect, action);
            if (++effect != end && !canAct(action)) {
                return;
            }
        }
    }

    [[gnu::always_inline]] bool raise(Seat concerned, Hook hook) {
        return heard(concerned, hook) && raisePlain(concerned, hook);
    }
    [[nodiscard]] bool heard(Seat concerned, Hook hook) const {
        const std::uint32_t hooks =
            reachesEveryone(hook) ? fight.hooks : fight.fighters[concerned].traits.hooks;
        return (hooks & bit(hook)) != 0;
    }
    template <bool Everyone>
    [[gnu::noinline, gnu::flatten]] bool dispatch(Seat concerned, Signal& signal);
    bool dispatchToMany(Seat concerned, Signal& signal, std::uint64_t slots);
    bool raisePlain(Seat concerned, Hook hook);
    /// Fires the triggers that a handler has on the signal. True if they cancelled it.
    bool fire(Handler& handler, Signal& signal);
    bool fireSimple(const Trigger& trigger, const Handler& handler, Signal& signal);
    bool fireFrom(const Trigger* trigger, Handler& handler, Signal& signal);
    /// A handler that was at `place`, as it is now; null if it is gone.
    Handler* follow(Handler* place, Index def, Seat owner, bool posthumous);
    void reportCancel(const Signal& signal, Index handler);
    void restartTurnCounters();
    /// Takes one from the command's budget of triggers; false when that is spent.
    bool spendTrigger(Seat owner, Index handler);
    void noteCut(Index handler);
    bool cutHits();
    void enlist(Index def, Seat owner) {
        if (const HandlerDef& handler = content.handlers[def]; !handler.inert()) {
            fight.addFixture({handler.hooks, def, static_cast<std::uint8_t>(owner), false, 1, {}});
        }
    }

    /// Of a status that its owner has.
    void setStacks(Handler& status, int stacks);

    /// For a status that starts or ends, or a change that is reported.
    void changeStatusFully(Seat source, Seat target, Index status, Handler* held, int stacks);
    [[nodiscard]] bool noticesGains() const {
        return (fight.hooks & (bit(Hook::StatusGained) | bit(Hook::StatusApplied))) != 0;
    }
    void afterGain(Seat source, Seat target, Index status, int gained, int stacks);
    void burst(Seat source, Seat target, Index status);
    void decay(Seat seat, Decay kind);
    /// An enemy's attack on the hero's side while constructs or a ward stand there.
    void attackAllies(const Action& action, Seat target, int base);
    /// A hit that has got past block; `damage` is what is left for its target's HP.
    void land(const Action& action, Seat target, int damage, int blocked, bool soaked = false);
    void landNoticed(const Action& action, Seat target, int damage, int blocked, bool soaked);
    void noticeBlock(Seat source, Seat target, int gained);
    void countLoss(Seat target, int lost) {
        if (target == kPlayer) {
            fight.hpLost = std::min(fight.hpLost + lost, kMaxCount);
        }
    }
    /// Takes HP and returns how much; whoever reaches 0 is dead at once.
    int wound(Seat target, int amount);
    /// What follows a loss of HP; `excess` is what went past the last of it, or -1 for a survivor.
    void afterWound(Seat source, Seat target, int lost, int excess);
    void announceDeath(Seat killer, Seat seat, int excess);

    void seatEnemy(Seat seat, Index enemy, int hpPercent);
    void seatAlly(Seat seat, Index construct);
    void vacate(Seat seat);
    Index pickMove(const std::vector<WeightedMove>& options, Seat seat);
    Index rollMove(const std::vector<WeightedMove>& options, Seat seat);
    void dismissMinions();

    void enlistHero(const FightSetup& setup);
    void harden(std::span<const DifficultyDef> difficulties);
    void beginPlayerTurn();
    void runAllies(Hook hook);
    void clearBlock(Seat seat);
    void discardHand();
    void settleHand();
    void drawWatched(int count);
    void takeDrawn(Card card);
    bool refillDrawPile();
    /// Starts an enemy's turn; false if its move is cancelled, or either side dies of it.
    bool getsToAct(Seat seat);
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
    bool resolveFrom(const Playable& def, const Action& action, int first, Origin origin, Index row);
    void resolveCard(const CardDef& def, const Action& action, int firstEffect);

    void resolveOther(Origin origin, Index row, Seat target, int firstEffect);
    [[nodiscard]] int roomToPick(const Effect& effect) const;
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
    /// Stands in for the handler of a construct that has left its slot.
    std::optional<Handler> departed_;
};

} // namespace es::spire
