// Which commands a run takes.
#include "spire/run/journey.hpp"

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
    const Offer& offer = run.offers[index];
    const auto full = [&] {
        switch (offer.ware) {
        case Ware::Card: return run.deck.full();
        case Ware::Relic: return run.relics.full();
        case Ware::Tonic: return run.kit.tonics.size() >= run.tonicSlots();
        default: return run.quests.full();
        }
    };
    return full() ? Refusal::NoRoom : unless(run.gold >= run.priceOf(offer), Refusal::NoGold);
}

Refusal checkTonic(const Run& run, Command command) {
    if (!run.kit.tonics.hasIndex(command.index)) {
        return Refusal::NoSuchOption;
    }
    return unless(command.kind == Kind::DropTonic ||
                      run.content->tonics[run.kit.tonics[command.index]].anywhere,
                  Refusal::OnlyInFights);
}

/// The splices that would change a card.
std::uint32_t openSplices(const Run& run, Card card) {
    return run.content->cards[card.def].splices & ~std::uint32_t{card.splices};
}

void addSplices(const Run& run, Commands& commands) {
    std::uint32_t affordable = 0;
    for (const Splice splice : every<Splice>()) {
        affordable |= run.gold >= run.priceOf(Favour::Splice, {}, splice) ? bit(splice) : 0;
    }
    for (int i = 0; affordable != 0 && i < run.deck.size(); ++i) {
        for (std::uint32_t open = openSplices(run, run.deck[i]) & affordable; open != 0; open &= open - 1) {
            commands.push({Kind::SpliceCard, static_cast<std::int16_t>(i),
                           static_cast<std::int16_t>(std::countr_zero(open))});
        }
    }
}

Refusal checkDeckChange(const Run& run, Favour favour, Command command) {
    if (run.favours[ordinal(favour)] == 0) {
        return Refusal::NotNow;
    }
    if (!run.deck.hasIndex(command.index)) {
        return Refusal::NoSuchCard;
    }
    const Card card = run.deck[command.index];
    Splice splice{};
    if (favour == Favour::Splice) {
        if (command.target < 0 || command.target >= kCount<Splice>) {
            return Refusal::NoSuchOption;
        }
        splice = static_cast<Splice>(command.target);
    }
    if ((favour == Favour::Splice && (openSplices(run, card) & bit(splice)) == 0) ||
        (favour == Favour::Sell && !run.content->cards[card.def].offered())) {
        return Refusal::NoEffect;
    }
    return favour == Favour::Copy && run.deck.full()
               ? Refusal::NoRoom
               : unless(run.gold >= run.priceOf(favour, card, splice), Refusal::NoGold);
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
    case Kind::Rest: journey.rest(); break;
    case Kind::UseTonic: journey.useTonic(command.index); break;
    case Kind::DropTonic: journey.run.kit.tonics.take(command.index); break;
    case Kind::Decide: journey.decide(command.index); break;
    case Kind::Abandon: journey.finish(Outcome::Abandoned); break;
    case Kind::Leave: journey.pass(); break;
    default:
        journey.changeDeck(command.favour().value(), command.index,
                           static_cast<Splice>(command.kind == Kind::SpliceCard ? command.target : 0));
        break;
    }
    journey.judge();
}

} // namespace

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
        return run.room != Room::Map ? Refusal::NotNow
                                     : unless(run.map.leadsTo(run.node, command.index), Refusal::NoPath);
    case Kind::Take: return checkTake(run, command.index);
    case Kind::Rest: return unless(run.room == Room::Rest, Refusal::NotNow);
    case Kind::UseTonic:
    case Kind::DropTonic: return checkTonic(run, command);
    case Kind::Decide: return checkDecision(run, command.index);
    case Kind::Leave: return unless(run.room != Room::Map && !undecided(run), Refusal::NotNow);
    default: return command.favour() ? checkDeckChange(run, *command.favour(), command) : Refusal::NotNow;
    }
}

FixedVector<Index, kMaxOffers> weighedCards(const Run& run, Command command) {
    FixedVector<Index, kMaxOffers> cards{};
    const bool decides = command.kind == Kind::Leave ||
                         (command.kind == Kind::Take && run.offers[command.index].ware == Ware::Card);
    for (int i = 0; decides && run.room != Room::Shop && i < run.offers.size(); ++i) {
        if (run.offers[i].ware == Ware::Card) {
            cards.push(run.offers[i].id);
        }
    }
    return cards;
}

void followFight(Run& run, Sink sink) {
    run.hp = run.fight.player().hp;
    run.maxHp = run.fight.player().maxHp;
    if (run.fight.outcome != Outcome::Open) {
        Journey(run, sink).afterFight();
    }
}

Refusal apply(Run& run, Command command, Sink sink) {
    Refusal refusal = Refusal::None;
    if (run.room == Room::Fight && command.kind != Kind::Abandon) {
        refusal = apply(run.fight, command, sink);
        followFight(run, sink);
    } else if (refusal = check(run, command); refusal == Refusal::None) {
        Journey journey(run, sink);
        carryOut(journey, command);
    }
    if (run.setup.tutorial && refusal == Refusal::None && run.outcome == Outcome::Open) [[unlikely]] {
        run.beatsShown = command.kind == Kind::EndTurn ? 0 : run.beatsShown;
        Journey(run, sink).tell();
    }
    assert(brokenInvariant(run).empty());
    return refusal;
}

[[gnu::flatten]] void addRoomCommands(const Run& run, Commands& commands) {
    const auto add = [&](Kind kind, int index = 0) {
        commands.push({kind, static_cast<std::int16_t>(index), 0});
    };
    for (int i = 0; i < run.kit.tonics.size(); ++i) {
        if (checkTonic(run, Command::of(Kind::UseTonic, i)) == Refusal::None) {
            add(Kind::UseTonic, i);
        }
    }
    if (run.room == Room::Map) {
        for (const int node : run.map.exits(run.node)) {
            add(Kind::Travel, node);
        }
        return;
    }
    for (int i = 0; i < run.offers.size(); ++i) {
        if (checkTake(run, i) == Refusal::None) {
            add(Kind::Take, i);
        }
    }
    for (int i = 0; undecided(run) && i < kMaxEventChoices; ++i) {
        if (checkDecision(run, i) == Refusal::None) {
            add(Kind::Decide, i);
        }
    }
    if (run.room == Room::Rest) {
        add(Kind::Rest);
    }
    if (!undecided(run)) {
        add(Kind::Leave);
    }
}

[[gnu::flatten]] void addDeckCommands(const Run& run, Favour favour, Commands& commands) {
    if (run.favours[ordinal(favour)] == 0) {
        return;
    }
    if (favour == Favour::Splice) {
        addSplices(run, commands);
        return;
    }
    for (int i = 0; i < run.deck.size(); ++i) {
        if (const Command command = Command::of(favour, i);
            checkDeckChange(run, favour, command) == Refusal::None) {
            commands.push(command);
        }
    }
}

void addLegalCommands(const Run& run, Commands& commands) {
    if (run.room == Room::Fight) {
        addLegalCommands(run.fight, commands);
    } else if (run.outcome == Outcome::Open) {
        for (int i = 0; i < run.kit.tonics.size(); ++i) {
            commands.push(Command::of(Kind::DropTonic, i));
        }
        addRoomCommands(run, commands);
        for (const Favour favour : every<Favour>()) {
            addDeckCommands(run, favour, commands);
        }
    }
}

} // namespace es::spire
