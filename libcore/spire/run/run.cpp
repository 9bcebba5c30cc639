#include "spire/run/run.hpp"

#include "spire/effects/quantity.hpp"
#include "spire/run/journey.hpp"

#include <bit>

namespace es::spire {
namespace {

using Kind = Command::Kind;

Refusal unless(bool allowed, Refusal refusal) {
    return allowed ? Refusal::None : refusal;
}

Refusal checkTake(const Run& run, int index) {
    if (!run.offers.hasIndex(index) || run.offers[index].taken) {
        return Refusal::NoSuchOption;
    }
    if (run.offers[index].relic ? run.relics.full() : run.deck.full()) {
        return Refusal::NoRoom;
    }
    return unless(run.gold >= run.offers[index].price, Refusal::NoGold);
}

/// The splices that would change a card.
std::uint32_t openSplices(const Run& run, Card card) {
    return run.content->cards[card.def].splices & ~std::uint32_t{card.splices};
}

void addSplices(const Run& run, Commands& commands) {
    std::uint32_t affordable = 0;
    for (const Splice splice : every<Splice>()) {
        affordable |= run.gold >= run.splicePrice(splice) ? bit(splice) : 0;
    }
    for (int i = 0; affordable != 0 && i < run.deck.size(); ++i) {
        for (std::uint32_t open = openSplices(run, run.deck[i]) & affordable; open != 0; open &= open - 1) {
            commands.push({Kind::SpliceCard, static_cast<std::int16_t>(i),
                           static_cast<std::int16_t>(std::countr_zero(open))});
        }
    }
}

Refusal checkDeckChange(const Run& run, Command command) {
    const bool removal = command.kind == Kind::RemoveCard;
    if ((removal ? run.favours.removals : run.favours.splices) == 0) {
        return Refusal::NotNow;
    }
    if (!run.deck.hasIndex(command.index)) {
        return Refusal::NoSuchCard;
    }
    if (removal) {
        return unless(run.gold >= run.removalPrice(), Refusal::NoGold);
    }
    if (command.target < 0 || command.target >= kCount<Splice>) {
        return Refusal::NoSuchOption;
    }

    const auto splice = static_cast<Splice>(command.target);
    if ((openSplices(run, run.deck[command.index]) & bit(splice)) == 0) {
        return Refusal::NoEffect;
    }
    return unless(run.gold >= run.splicePrice(splice), Refusal::NoGold);
}

bool undecided(const Run& run) {
    return run.room == Room::Event && run.eventChoice < 0;
}

Refusal checkDecision(const Run& run, int index) {
    if (!undecided(run)) {
        return Refusal::NotNow;
    }
    const std::vector<EventChoice>& choices = run.content->events[run.event.value()].choices;
    if (index < 0 || index >= std::ssize(choices)) {
        return Refusal::NoSuchOption;
    }
    return unless(holds(choices[index].requirement, run), Refusal::Unmet);
}

void carryOut(Journey& journey, Command command) {
    switch (command.kind) {
    case Kind::Travel: journey.travel(command.index); break;
    case Kind::Take: journey.take(command.index); break;
    case Kind::Rest:
        journey.heal(journey.run.restHealing());
        journey.leave();
        break;
    case Kind::RemoveCard: journey.removeCard(command.index); break;
    case Kind::SpliceCard:
        journey.spliceCard(command.index, static_cast<Splice>(command.target));
        if (journey.run.room == Room::Rest) {
            journey.leave();
        }
        break;
    case Kind::Decide: journey.decide(command.index); break;
    case Kind::Abandon: journey.finish(Outcome::Abandoned); break;
    default: journey.leave(); break;
    }
}

} // namespace

const Label* Run::scene() const {
    if (encounter) {
        return &content->encounters[*encounter].label;
    }
    return event ? &content->events[*event].label : nullptr;
}

void start(Run& run, const Content& content, const RunSetup& setup, Sink sink) {
    run.content = &content;
    run.setup = setup;
    Journey(run, sink).begin();
}

Refusal check(const Run& run, Command command) {
    if (run.outcome != Outcome::Open) {
        return Refusal::NotNow;
    }
    if (command.kind == Kind::Abandon) {
        return Refusal::None;
    }
    if (run.room == Room::Fight) {
        return check(run.fight, command);
    }
    switch (command.kind) {
    case Kind::Travel:
        return run.room != Room::Map
                   ? Refusal::NotNow
                   : unless(run.map.exits(run.node).contains(command.index), Refusal::NoPath);
    case Kind::Take: return checkTake(run, command.index);
    case Kind::Rest: return unless(run.room == Room::Rest, Refusal::NotNow);
    case Kind::RemoveCard:
    case Kind::SpliceCard: return checkDeckChange(run, command);
    case Kind::Decide: return checkDecision(run, command.index);
    case Kind::Leave: return unless(run.room != Room::Map && !undecided(run), Refusal::NotNow);
    default: return Refusal::NotNow;
    }
}

Refusal apply(Run& run, Command command, Sink sink) {
    Refusal refusal = Refusal::None;
    if (run.room == Room::Fight && command.kind != Kind::Abandon) {
        refusal = apply(run.fight, command, sink);
        run.hp = run.fight.player().hp;
        run.maxHp = run.fight.player().maxHp;
        if (run.fight.outcome != Outcome::Open) {
            Journey(run, sink).afterFight();
        }
    } else if (refusal = check(run, command); refusal == Refusal::None) {
        Journey journey(run, sink);
        carryOut(journey, command);
    }
    assert(brokenInvariant(run).empty());
    return refusal;
}

void addLegalCommands(const Run& run, Commands& commands) {
    if (run.room == Room::Fight) {
        addLegalCommands(run.fight, commands);
        return;
    }
    const auto offer = [&](Kind kind, int index = 0, int target = 0) {
        if (const Command command = Command::of(kind, index, target); check(run, command) == Refusal::None) {
            commands.push(command);
        }
    };
    if (run.room == Room::Map) {
        for (const int node : run.map.exits(run.node)) {
            commands.push(Command::of(Kind::Travel, node));
        }
        return;
    }
    for (int i = 0; i < run.offers.size(); ++i) {
        offer(Kind::Take, i);
    }
    for (int i = 0; undecided(run) && i < kMaxEventChoices; ++i) {
        offer(Kind::Decide, i);
    }
    offer(Kind::Rest);
    const bool canRemove = check(run, Command::of(Kind::RemoveCard)) == Refusal::None;
    for (int i = 0; canRemove && i < run.deck.size(); ++i) {
        commands.push({Kind::RemoveCard, static_cast<std::int16_t>(i), 0});
    }
    if (run.favours.splices > 0) {
        addSplices(run, commands);
    }
    offer(Kind::Leave);
}

int evaluate(const Amount& amount, const Run& run) {
    return amount.of == nullptr ? amount.plus : scaled(amount, amount.of->inRun(run));
}

bool holds(const Condition& condition, const Run& run) {
    return !condition.applies || condition.admits(evaluate(condition.value, run));
}

std::string_view brokenInvariant(const Run& run) {
    const bool open = run.outcome == Outcome::Open;
    if (run.hp > run.maxHp || (run.hp == 0) != (run.outcome == Outcome::Defeat)) {
        return "HP does not match the outcome";
    }
    if (open == (run.room == Room::Result)) {
        return "the room does not match the outcome";
    }
    if (!open) {
        return {};
    }
    if (run.room == Room::Map ? run.map.exits(run.node).empty() : run.node < 0) {
        return "the hero is off the map";
    }
    if ((run.room == Room::Event && !run.event) || (run.room == Room::Fight && !run.encounter)) {
        return "the room has no scene";
    }
    const bool atLastBoss = run.node >= 0 && run.map.nodes[run.node].type == NodeType::Boss &&
                            run.realm + 1 == std::ssize(run.content->realms);
    if (atLastBoss &&
        (run.room != Room::Fight || run.content->encounters[*run.encounter].tier != Tier::Boss)) {
        return "the last boss is not being fought";
    }
    if (run.room == Room::Fight && run.fight.outcome != Outcome::Open) {
        return "the fight is over but not left";
    }
    return run.room == Room::Fight ? brokenInvariant(run.fight) : std::string_view();
}

} // namespace es::spire
