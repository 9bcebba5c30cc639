#include "menu.hpp"

#include "screens.hpp"
#include "spire/text/narration.hpp"
#include "spire/text/rules_text.hpp"

#include <fmt/core.h>

namespace es::cli {
namespace {

using namespace spire;
using Kind = Command::Kind;

MenuItem item(const Run& run, std::string text, Kind kind, int index = 0, int target = 0) {
    const Command command = Command::of(kind, index, target);
    return {std::move(text), check(run, command) == Refusal::None ? std::optional(command) : std::nullopt};
}

/// An item that asks a further question; it is closed when no answer is open.
MenuItem branch(std::string text, Menu answers) {
    std::erase_if(answers, [](const MenuItem& answer) { return !answer.open(); });
    return {std::move(text), std::nullopt, std::move(answers)};
}

std::string priced(const std::string& text, int price) {
    return price > 0 ? fmt::format("{} gold: {}", price, text) : text;
}

MenuItem handItem(const Run& run, int index) {
    const Fight& fight = run.fight;
    const Card card = fight.piles.hand[index];
    Menu targets;
    for (int enemy = 0; enemy < fight.enemyCount(); ++enemy) {
        const Seat seat = enemySeat(enemy);
        targets.push_back(item(run,
                               fmt::format("{} ({} HP)", fighterName(fight, seat), fight.fighters[seat].hp),
                               Kind::PlayCard, index, enemy));
    }
    MenuItem played = branch(cardLine(*run.content, card, &fight), std::move(targets));
    if (played.open() && (played.submenu.size() == 1 || fight.defOf(card).target != Target::Chosen)) {
        return {played.text, played.submenu.front().command};
    }
    return played;
}

Menu fightMenu(const Run& run) {
    const Fight& fight = run.fight;
    Menu menu;
    if (fight.choosing()) {
        for (int i = 0; i < fight.piles.size(fight.choice.from); ++i) {
            menu.push_back(
                item(run, cardLine(*run.content, fight.piles.at(fight.choice.from, i)), Kind::Choose, i));
        }
        return menu;
    }
    for (int i = 0; i < fight.piles.hand.size(); ++i) {
        menu.push_back(handItem(run, i));
    }
    menu.push_back(item(run, "End the turn (e)", Kind::EndTurn));
    return menu;
}

void addDeckChanges(const Run& run, Menu& menu) {
    const auto eachCard = [&](Kind kind, int target) {
        Menu cards;
        for (int i = 0; i < run.deck.size(); ++i) {
            cards.push_back(item(run, cardLine(*run.content, run.deck[i]), kind, i, target));
        }
        return cards;
    };
    if (run.favours.removals > 0) {
        menu.push_back(branch(priced("Remove a card", run.removalPrice()), eachCard(Kind::RemoveCard, 0)));
    }
    for (const Splice splice : every<Splice>()) {
        if (run.favours.splices > 0) {
            const std::string text =
                fmt::format("Splice {}. {}", termOf(splice).text, spliceText(*run.content, splice));
            menu.push_back(
                branch(priced(text, run.splicePrice(splice)), eachCard(Kind::SpliceCard, ordinal(splice))));
        }
    }
}

Menu roomMenu(const Run& run) {
    const Content& content = *run.content;
    Menu menu;
    for (int i = 0; i < run.offers.size(); ++i) {
        if (const Offer& offer = run.offers[i]; !offer.taken) {
            const std::string text = offer.relic
                                         ? fmt::format("{} (relic) {}", content.relics[offer.id].label.name,
                                                       relicText(content, offer.id))
                                         : cardLine(content, {offer.id, 0});
            menu.push_back(item(run, priced(text, offer.price), Kind::Take, i));
        }
    }
    if (run.room == Room::Event && run.eventChoice < 0) {
        for (const EventChoice& choice : content.events[run.event.value()].choices) {
            menu.push_back(item(run, fmt::format("{} ({})", choice.label, choiceText(content, choice)),
                                Kind::Decide, static_cast<int>(menu.size())));
        }
        return menu;
    }
    if (run.room == Room::Rest) {
        menu.push_back(item(run, fmt::format("Rest and heal {} HP", run.restHealing()), Kind::Rest));
    }
    addDeckChanges(run, menu);
    menu.push_back(item(run, "Move on", Kind::Leave));
    return menu;
}

} // namespace

Menu menuOf(const Run& run) {
    if (run.room != Room::Map) {
        return run.room == Room::Fight ? fightMenu(run) : roomMenu(run);
    }
    Menu menu;
    for (const int index : run.map.exits(run.node)) {
        const Node& node = run.map.nodes[index];
        menu.push_back(item(run,
                            fmt::format("{} (row {}, {})", termOf(node.type).text, node.row + 1,
                                        static_cast<char>('a' + node.column)),
                            Kind::Travel, index));
    }
    return menu;
}

} // namespace es::cli
