#include "screens.hpp"

#include "base/text.hpp"
#include "spire/combat/intent.hpp"
#include "spire/text/narration.hpp"
#include "spire/text/rules_text.hpp"

#include <fmt/core.h>

#include <map>

namespace es::cli {
namespace {

using namespace spire;

std::string fighterLine(const Fight& fight, Seat seat) {
    const Fighter& fighter = fight.fighters[seat];
    std::vector<std::string> parts{fmt::format("{}/{} HP", fighter.hp, fighter.maxHp),
                                   fighter.block > 0 ? fmt::format("{} Block", fighter.block) : ""};
    for (const Handler& handler : fight.handlers) {
        if (handler.owner == seat && handler.def < fight.content->statusCount) {
            parts.push_back(
                fmt::format("{} {}", fight.content->handlers[handler.def].label.name, handler.stacks));
        }
    }
    return fmt::format("{}: {}", fighterName(fight, seat), join(parts, ", "));
}

std::string fightScreen(const Fight& fight) {
    std::string text;
    for (Seat seat = enemySeat(0); seat < fight.fighters.size(); ++seat) {
        if (fight.fighters[seat].alive()) {
            const MoveDef& move = fight.intentOf(seat);
            text += fmt::format("  {}\n      {} {}: {}\n", fighterLine(fight, seat),
                                readIntent(fight, seat).frozen ? "is kept from" : "intends", move.label.name,
                                moveText(*fight.content, move, &fight, seat));
        }
    }
    return text + fmt::format("  {}\n  Turn {} | {} Energy | draw pile {} | discard pile {}\n",
                              fighterLine(fight, kPlayer), fight.turn, fight.energy,
                              fight.piles.size(Pile::Draw), fight.piles.size(Pile::Discard));
}

std::string resultScreen(const Run& run) {
    return fmt::format("Floor {} | {} won | {} | {} | seed {}\n", run.floor, counted(run.fightsWon, "fight"),
                       counted(run.deck.size(), "card"), counted(run.relics.size(), "relic"), run.setup.seed);
}

/// Sorted and counted, which also keeps the order of the draw pile hidden.
std::string cardList(const Content& content, std::string_view title, std::span<const Card> cards) {
    std::map<std::string, int> copies;
    for (const Card card : cards) {
        ++copies[cardLine(content, card)];
    }
    std::string text = fmt::format("{} ({})\n", title, cards.size());
    for (const auto& [line, count] : copies) {
        text += fmt::format("  {}x {}\n", count, line);
    }
    return text;
}

std::string nodeText(const Run& run, int index) {
    const Node& node = run.map.nodes[index];
    std::string text =
        fmt::format("{}{} {}", index == run.node ? '>' : (node.visited ? '.' : ' '),
                    static_cast<char>('a' + node.column), node.revealed ? termOf(node.type).text : "~~~");
    std::string paths;
    for (const int next : run.map.exits(index)) {
        paths += static_cast<char>('a' + run.map.nodes[next].column);
    }
    return fmt::format("{:20}", paths.empty() ? text : fmt::format("{} ({})", text, paths));
}

} // namespace

std::string cardLine(const Content& content, Card card, const Fight* fight) {
    const CardDef& def = content.cards[card.def];
    return fmt::format("{} [{}] {}", cardName(content, card),
                       def.has(Keyword::Unplayable) ? "-" : std::to_string(def.cost),
                       cardText(content, card, fight));
}

std::string roomScreen(const Run& run) {
    const std::string heading = fmt::format("\n== {} ==  floor {} | {}/{} HP | {} gold\n", roomTitle(run),
                                            run.floor, run.hp, run.maxHp, run.gold);
    switch (run.room) {
    case Room::Fight: return heading + fightScreen(run.fight);
    case Room::Map: return heading + (run.node < 0 ? roomText(run) + "\n" + mapScreen(run) : "");
    case Room::Result: return heading + roomText(run) + "\n" + resultScreen(run);
    default: return heading + roomText(run) + "\n";
    }
}

std::string mapScreen(const Run& run) {
    std::string text;
    for (int i = 0; i < run.map.nodes.size(); ++i) {
        const Node& node = run.map.nodes[i];
        text += (node.column == 0 ? fmt::format("\n{:3} ", node.row + 1) : "") + nodeText(run, i);
    }
    return text + "\n    > you are here   ~~~ fog   (ab) leads to a and b in the next row\n";
}

std::string cardsScreen(const Run& run) {
    if (run.room != Room::Fight) {
        return cardList(*run.content, "Deck", run.deck);
    }
    std::string text;
    for (const Pile pile : {Pile::Draw, Pile::Discard, Pile::Exhaust}) {
        std::vector<Card> cards(run.fight.piles.size(pile));
        for (int i = 0; i < std::ssize(cards); ++i) {
            cards[i] = run.fight.piles.at(pile, i);
        }
        text += cardList(*run.content, capitalised(std::string(termOf(pile).text)), cards);
    }
    return text;
}

std::string infoScreen(const Run& run) {
    const Content& content = *run.content;
    std::map<std::string, std::string> notes;
    const auto explain = [&](Index handler, int stacks, bool onEnemy) {
        notes[content.handlers[handler].label.name] = handlerText(content, handler, stacks, onEnemy);
        for (const Note& note : handlerNotes(content, handler)) {
            notes.try_emplace(note.title, note.text);
        }
    };
    explain(run.heroClass().handler, 1, false);
    explain(run.faction().handler, 1, false);
    if (run.room == Room::Fight) {
        for (const Handler& handler : run.fight.handlers) {
            explain(handler.def, handler.stacks, handler.owner != kPlayer);
        }
    }
    for (const Card card : run.deck) {
        for (const Note& note : cardNotes(content, card)) {
            notes.try_emplace(note.title, note.text);
        }
    }
    for (const Index relic : run.relics) {
        notes[content.relics[relic].label.name] = relicText(content, relic);
    }
    std::string text;
    for (const auto& [title, note] : notes) {
        text += fmt::format("  {}: {}\n", title, note);
    }
    return text;
}

} // namespace es::cli
