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

/// A seat may have changed hands within the command, so events about comings and goings name their row.
std::string nameIn(const Content& content, const Event& event) {
    return (isEnemy(event.target) ? content.enemies[event.id].label : content.constructs[event.id].label)
        .name;
}

std::string moveName(const Content& content, const Event& event) {
    return content.enemies[event.detail].moves[event.id].label.name;
}

} // namespace

std::string fighterName(const Fight& fight, Seat seat) {
    return seat == kPlayer ? "You" : fight.labelOf(seat).name;
}

std::string narrate(const Run& run, const Event& event) {
    using Kind = Event::Kind;
    const Content& content = *run.content;
    const auto card = [&] { return content.cards[event.id].label.name; };
    const auto handler = [&] { return content.handlers[event.id].label.name; };
    switch (event.kind) {
    case Kind::RealmEntered: return fmt::format("You enter {}.", run.realmLabel().name);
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
        return fmt::format("{} {}.", does(run, event.source, "use"), moveName(content, event));
    case Kind::ChainCut: return fmt::format("An endless chain of triggers is cut at {}.", handler());
    case Kind::Damaged: return damaged(run, event);
    case Kind::Healed: return change(run, event, "HP");
    case Kind::BlockGained: return change(run, event, "Block");
    case Kind::StatusChanged: return change(run, event, handler());
    case Kind::GoldChanged: return change(run, event, "gold");
    case Kind::MaxHpChanged: return change(run, event, "maximum HP");
    case Kind::Died: return event.target == kPlayer ? "You shatter." : nameIn(content, event) + " shatters.";
    case Kind::Fled: return nameIn(content, event) + " withdraws.";
    case Kind::Arrived:
        return nameIn(content, event) + (isEnemy(event.target) ? " joins the fight." : " is deployed.");
    case Kind::Overclocked: return nameIn(content, event) + " is overclocked.";
    case Kind::MoveSet:
        return fmt::format("{} to {}.", does(run, event.target, "turn"), moveName(content, event));
    case Kind::Burst: return fmt::format("{} bursts.", handler());
    case Kind::CardMutated: return fmt::format("{} mutates.", card());
    case Kind::AbilityUsed: return fmt::format("You use {}.", content.abilities[event.id].label.name);
    case Kind::TonicUsed: return fmt::format("You use {}.", content.tonics[event.id].label.name);
    case Kind::TonicGained: return fmt::format("You gain {}.", content.tonics[event.id].label.name);
    case Kind::Charged: return "Your ultimate is ready.";
    case Kind::Interrupted: return "Something was waiting on the way.";
    case Kind::QuestStarted: return fmt::format("Quest begun: {}.", content.quests[event.id].label.name);
    case Kind::QuestDone: return fmt::format("Quest complete: {}.", content.quests[event.id].label.name);
    case Kind::QuestFailed: return fmt::format("Quest failed: {}.", content.quests[event.id].label.name);
    case Kind::RelicGained: return fmt::format("You gain {}.", content.relics[event.id].label.name);
    default: return {};
    }
}

} // namespace es::spire
