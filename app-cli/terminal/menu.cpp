#include "menu.hpp"

#include "base/text.hpp"
#include "screens.hpp"
#include "spire/effects/verb.hpp"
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
    return price == 0 ? text : fmt::format("{}{} gold: {}", price < 0 ? "for " : "", std::abs(price), text);
}

/// A card, ability or tonic in a fight, which asks for an enemy if it has several to pick from.
MenuItem aimedItem(const Run& run, std::string text, Kind kind, int index) {
    const Fight& fight = run.fight;
    Menu targets;
    for (const Seat seat : Seats{fight.livingEnemies}) {
        targets.push_back(item(run,
                               fmt::format("{} ({} HP)", fighterName(fight, seat), fight.fighters[seat].hp),
                               kind, index, seat - enemySeat(0)));
    }
    MenuItem played = branch(std::move(text), std::move(targets));
    if (played.open() && (played.submenu.size() == 1 ||
                          playableOf(fight, Command::of(kind, index))->target != Target::Chosen)) {
        return {played.text, played.submenu.front().command};
    }
    return played;
}

Menu choiceMenu(const Run& run) {
    const Fight& fight = run.fight;
    const std::optional<Pile> pile = fight.asking().verb->picking->from;
    Menu menu;
    for (const int place : fight.candidates()) {
        menu.push_back(item(run,
                            pile ? cardLine(*run.content, fight.piles.at(*pile, place))
                                 : fighterLine(fight, kFirstConstruct + place),
                            Kind::Choose, place));
    }
    return menu;
}

Menu fightMenu(const Run& run) {
    const Fight& fight = run.fight;
    const Content& content = *run.content;
    Menu menu;
    for (int i = 0; i < fight.piles.hand.size(); ++i) {
        menu.push_back(aimedItem(run, cardLine(content, fight.piles.hand[i], &fight), Kind::PlayCard, i));
    }
    for (const Ability& ability : fight.abilities) {
        const AbilityDef& def = content.abilities[ability.def];
        menu.push_back(aimedItem(
            run,
            fmt::format("{} ({}) {}", def.label.name, termOf(def.kind).id, abilityText(content, ability.def)),
            Kind::UseAbility, ordinal(def.kind)));
    }
    menu.push_back(item(run, "End the turn (e)", Kind::EndTurn));
    return menu;
}

void addDeckChanges(const Run& run, Menu& menu) {
    const auto add = [&](const std::string& text, Favour favour, Splice splice) {
        Menu cards;
        for (int i = 0; i < run.deck.size(); ++i) {
            const int price = favour == Favour::Sell ? run.priceOf(favour, run.deck[i]) : 0;
            cards.push_back(item(run, priced(cardLine(*run.content, run.deck[i]), price),
                                 Command::of(favour).kind, i, ordinal(splice)));
        }
        menu.push_back(branch(priced(text, favour == Favour::Sell ? 0 : run.priceOf(favour, {}, splice)),
                              std::move(cards)));
    };
    for (const Favour favour : every<Favour>()) {
        if (run.favours[ordinal(favour)] > 0 && favour != Favour::Splice) {
            add(capitalised(std::string(termOf(favour).id)) + " a card", favour, {});
        }
    }
    for (const Splice splice : every<Splice>()) {
        if (run.favours[ordinal(Favour::Splice)] > 0) {
            add(fmt::format("Splice {}. {}", termOf(splice).text, spliceText(*run.content, splice)),
                Favour::Splice, splice);
        }
    }
}

std::string offerLine(const Content& content, const Offer& offer) {
    switch (offer.ware) {
    case Ware::Relic:
        return fmt::format("{} (relic) {}", content.relics[offer.id].label.name,
                           relicText(content, offer.id));
    case Ware::Tonic: return tonicLine(content, offer.id);
    case Ware::Quest:
        return fmt::format("{} (quest) {}", content.quests[offer.id].label.name,
                           questText(content, offer.id, offer.goal));
    default: return cardLine(content, {offer.id});
    }
}

Menu roomMenu(const Run& run) {
    const Content& content = *run.content;
    Menu menu;
    if (run.room == Room::Event && run.eventChoice < 0) {
        for (const EventChoice& choice : content.events[run.event.value()].choices) {
            menu.push_back(item(run, fmt::format("{} ({})", choice.label, choiceText(content, choice)),
                                Kind::Decide, static_cast<int>(menu.size())));
        }
        return menu;
    }
    for (int i = 0; i < run.offers.size(); ++i) {
        if (const Offer& offer = run.offers[i]; !offer.taken) {
            menu.push_back(item(run, priced(offerLine(content, offer), run.priceOf(offer)), Kind::Take, i));
        }
    }
    if (run.room == Room::Rest) {
        menu.push_back(
            item(run, fmt::format("Rest and heal {} HP", std::min(run.restHealing(), run.maxHp - run.hp)),
                 Kind::Rest));
    }
    addDeckChanges(run, menu);
    menu.push_back(item(run, run.pendingFight ? "Fight" : "Move on", Kind::Leave));
    return menu;
}

} // namespace

Menu tonicMenu(const Run& run) {
    const auto& tonics = run.currentKit().tonics;
    Menu menu;
    Menu drops;
    for (int i = 0; i < tonics.size(); ++i) {
        const std::string line = tonicLine(*run.content, tonics[i]);
        menu.push_back(run.room == Room::Fight ? aimedItem(run, line, Kind::UseTonic, i)
                                               : item(run, line, Kind::UseTonic, i));
        drops.push_back(item(run, line, Kind::DropTonic, i));
    }
    menu.push_back(branch(tonics.empty() ? "You carry no tonic." : "Throw one away", std::move(drops)));
    return menu;
}

Menu menuOf(const Run& run) {
    if (run.room != Room::Map) {
        return run.room != Room::Fight ? roomMenu(run)
                                       : (run.fight.choosing() ? choiceMenu(run) : fightMenu(run));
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
