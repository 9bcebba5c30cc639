#include "spire/text/narration.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace es::spire {
namespace {

/// "You gain" or "Hound gains".
std::string does(const Run& run, Seat seat, std::string_view verb) {
    return fmt::format("{} {}{}", fighterName(run.fight, seat), verb, seat == kPlayer ? "" : "s");
}

std::string change(const Run& run, const Event& event, std::string_view what) {
    if (event.amount == 0) {
        return {};
    }
    return fmt::format("{} {} {}.", does(run, event.target, event.amount > 0 ? "gain" : "lose"),
                       std::abs(event.amount), what);
}

std::string damaged(const Run& run, const Event& event) {
    if (event.amount == 0) {
        return event.detail > 0 ? fmt::format("{} {} damage.", does(run, event.target, "block"), event.detail)
                                : "";
    }
    return fmt::format("{} {} HP{}.", does(run, event.target, "lose"), event.amount,
                       event.detail > 0 ? fmt::format(" ({} blocked)", event.detail) : "");
}

std::string resultText(const Run& run) {
    if (run.outcome == Outcome::Victory) {
        return "The last rift closes behind you. For once, the echo holds.";
    }
    if (run.outcome == Outcome::Abandoned) {
        return "You let go of the thread, and wake where you began.";
    }
    const Label* scene = run.scene();
    return fmt::format("{} ends this echo on floor {}. You wake where you began, and remember.",
                       scene != nullptr ? scene->name : "The rift", run.floor);
}

} // namespace

std::string fighterName(const Fight& fight, Seat seat) {
    return seat == kPlayer ? "You" : fight.content->enemies[fight.fighters[seat].def].label.name;
}

std::string narrate(const Run& run, const Event& event) {
    using Kind = Event::Kind;
    const Content& content = *run.content;
    const auto card = [&] { return content.cards[event.id].label.name; };
    const auto handler = [&] { return content.handlers[event.id].label.name; };
    switch (event.kind) {
    case Kind::RealmEntered: return fmt::format("You enter {}.", content.realms[event.id].label.name);
    case Kind::CardPlayed: return fmt::format("You play {}.", card());
    case Kind::CardMoved: return fmt::format("{} goes to your {}.", card(), kTerms<Pile>[event.detail].text);
    case Kind::CardGained: return fmt::format("{} joins your deck.", card());
    case Kind::CardRemoved: return fmt::format("{} leaves your deck.", card());
    case Kind::CardSpliced:
        return fmt::format("{} is spliced with {}.", card(), kTerms<Splice>[event.detail].text);
    case Kind::Cancelled:
        return event.detail == ordinal(Hook::BlockClearing)
                   ? fmt::format("{} all Block: {}.", does(run, event.target, "keep"), handler())
                   : fmt::format("{} cannot act: {}.", fighterName(run.fight, event.target), handler());
    case Kind::EnemyActed:
        return fmt::format("{} {}.", does(run, event.source, "use"),
                           content.enemies[run.fight.fighters[event.source].def].moves[event.id].label.name);
    case Kind::ChainCut: return fmt::format("An endless chain of triggers is cut at {}.", handler());
    case Kind::Damaged: return damaged(run, event);
    case Kind::Healed: return change(run, event, "HP");
    case Kind::BlockGained: return change(run, event, "Block");
    case Kind::StatusChanged: return change(run, event, handler());
    case Kind::GoldChanged: return change(run, event, "gold");
    case Kind::MaxHpChanged: return change(run, event, "maximum HP");
    case Kind::Died: return does(run, event.target, "shatter") + ".";
    case Kind::RelicGained: return fmt::format("You gain {}.", content.relics[event.id].label.name);
    default: return {};
    }
}

std::string roomTitle(const Run& run) {
    if (run.room == Room::Result) {
        return std::string(termOf(run.outcome).text);
    }
    if (run.room == Room::Map) {
        return run.content->realms[run.realm].label.name;
    }
    const bool ownName = run.room == Room::Fight || run.room == Room::Event;
    return ownName ? run.scene()->name : std::string(termOf(run.room).text);
}

std::string roomText(const Run& run) {
    switch (run.room) {
    case Room::Map: return run.content->realms[run.realm].label.lore;
    case Room::Reward: return run.offers.empty() ? "Nothing else is left." : "Take one card, or none.";
    case Room::Shop: return "It sells what other echoes dropped, and never asks what became of them.";
    case Room::Rest:
        return "Nothing here has broken yet. There is time to mend yourself or to work on a card.";
    case Room::Treasure:
        return run.offers.empty() ? "Only coin is left inside." : "The seal gives way. Take one relic.";
    case Room::Anchor:
        return "The old pillar still remembers how this realm was laid out. The fog lifts from the map.";
    case Room::Result: return resultText(run);
    case Room::Event:
        if (run.eventChoice >= 0) {
            return run.content->events[run.event.value()]
                .choices[run.eventChoice]
                .outcomes[run.eventOutcome]
                .text;
        }
        [[fallthrough]];
    default: return run.scene()->lore;
    }
}

} // namespace es::spire
