#include "screens.hpp"

#include "base/text.hpp"
#include "spire/combat/forecast.hpp"
#include "spire/run/score.hpp"
#include "spire/text/narration.hpp"
#include "spire/text/notes.hpp"
#include "spire/text/rules_text.hpp"
#include "spire/text/story.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

namespace es::cli {
namespace {

using namespace spire;

std::string fightScreen(const Run& run) {
    const Fight& fight = run.fight;
    const Content& content = *run.content;
    const Forecast ahead = forecast(fight);
    std::string text;
    for (const Seat seat : Seats{fight.livingEnemies}) {
        const MoveDef& move = fight.intentOf(seat);
        text += fmt::format("  {}\n      {} {}: {}\n", fighterLine(fight, seat),
                            ahead.intents[seat].frozen ? "is kept from" : "intends", move.label.name,
                            moveText(content, content.enemies[fight.fighters[seat].def], move, &fight, seat));
    }
    for (const Seat seat : Seats{fight.livingAllies}) {
        text += fmt::format("  {} ({})\n", fighterLine(fight, seat),
                            seat == kWard ? fmt::format("protect it through turn {}", fight.wardTurns)
                                          : "your construct");
    }
    std::vector<std::string> next;
    for (int i = 0; i < std::min(fight.player().traits[Stat::Foresight], fight.piles.size(Pile::Draw)); ++i) {
        next.push_back(cardName(content, fight.piles.at(Pile::Draw, i)));
    }
    return text +
           fmt::format(
               "  {}\n  {}\n", fighterLine(fight, kPlayer),
               join(std::array{fmt::format("Turn {} | {} Energy", fight.turn, fight.energy),
                               fight.fullCharge() > 0
                                   ? fmt::format("{}/{} Charge", fight.kit.charge, fight.fullCharge())
                                   : "",
                               fmt::format("draw pile {}{}", fight.piles.size(Pile::Draw),
                                           next.empty() ? "" : " (next: " + join(next, ", ") + ")"),
                               fmt::format("discard pile {}", fight.piles.size(Pile::Discard)),
                               ahead.hpLost > 0 ? fmt::format("ending the turn costs {} HP", ahead.lossText())
                                                : ""},
                    " | "));
}

std::string resultScreen(const Run& run) {
    std::string text =
        fmt::format("Floor {} | {} won | {} | {} | seed {}\n", run.floor, counted(run.fightsWon, "fight"),
                    counted(run.deck.size(), "card"), counted(run.relics.size(), "relic"), run.setup.seed);
    if (run.setup.tutorial) {
        return text;
    }
    for (const ScoreLine& line : scoreLines(run)) {
        text += fmt::format("  {:30}{:>6}\n", line.text, line.points);
    }
    return text + fmt::format("  {:30}{:>6}\n", "Score", score(run));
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

std::string fighterLine(const Fight& fight, Seat seat) {
    const Fighter& fighter = fight.fighters[seat];
    std::vector<std::string> parts{fmt::format("{}/{} HP", fighter.hp, fighter.maxHp),
                                   fighter.block > 0 ? fmt::format("{} Block", fighter.block) : ""};
    for (const Handler& handler : fight.statuses) {
        if (std::cmp_equal(handler.owner, seat)) {
            parts.push_back(
                fmt::format("{} {}", fight.content->handlers[handler.def].label.name, handler.stacks));
        }
    }
    return fmt::format("{}: {}", fighterName(fight, seat), join(parts, ", "));
}

std::string tonicLine(const Content& content, Index tonic) {
    return fmt::format("{} (tonic) {}", content.tonics[tonic].label.name, tonicText(content, tonic));
}

std::string cardLine(const Content& content, Card card, const Fight* fight) {
    const std::string cost = costText(content, card, fight);
    return fmt::format("{} [{}] {}", cardName(content, card), cost.empty() ? "-" : cost,
                       cardText(content, card, fight));
}

std::string roomScreen(const Run& run, const std::string& heroName) {
    const int tonics = run.currentKit().tonics.size();
    std::string text = fmt::format("\n== {} ==  floor {} | {}/{} HP | {} gold{}\n", roomTitle(run), run.floor,
                                   run.hp, run.maxHp, run.gold,
                                   tonics > 0 ? fmt::format(" | {} (t)", counted(tonics, "tonic")) : "");
    for (const Beat& beat : beatsOnShow(run, heroName)) {
        text += join(std::array{beat.text, beat.hint.empty() ? "" : "Hint: " + beat.hint}, "\n") + "\n";
    }
    switch (run.room) {
    case Room::Fight: return text + fightScreen(run);
    case Room::Map: return text + (run.node < 0 ? roomText(run, heroName) + "\n" + mapScreen(run) : "");
    case Room::Result: return text + roomText(run, heroName) + "\n" + resultScreen(run);
    default: return text + roomText(run, heroName) + "\n";
    }
}

std::string mapScreen(const Run& run) {
    std::string text;
    for (int i = 0; i < run.map.nodes.size(); ++i) {
        const Node& node = run.map.nodes[i];
        text += (node.column == 0 ? fmt::format("\n{:3} ", node.row + 1) : "") + nodeText(run, i);
    }
    return text +
           fmt::format(
               "\n    > you are here   ~~~ fog   (ab) leads to a and b in the next row\n    The boss: {}\n",
               run.content->encounters[run.boss].label.name);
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
        // A class's mechanic may have the name of a status or a keyword.
        const HandlerDef& def = content.handlers[handler];
        notes[def.label.name + (def.kind == HandlerKind::Class ? " (your class)" : "")] =
            handlerText(content, handler, stacks, onEnemy);
        for (const Note& note : handlerNotes(content, handler, onEnemy)) {
            notes.try_emplace(note.title, note.text);
        }
    };
    explain(run.heroClass().handler, 1, false);
    explain(run.faction().handler, 1, false);
    std::vector<Card> cards(run.deck.begin(), run.deck.end());
    if (run.room == Room::Fight) {
        for (const Handler& handler : run.fight.handlers()) {
            if (run.fight.lives(handler.owner)) {
                explain(handler.def, handler.stacks, handler.owner != kPlayer);
            }
        }
        for (const Seat seat : Seats{run.fight.livingAllies}) {
            notes[run.fight.labelOf(seat).name] = constructText(content, run.fight.fighters[seat].def);
        }
        if (const auto& protection = content.encounters[run.encounter.value()].protection) {
            notes["Protection Rift"] = protectionText(content, *protection);
        }
        cards.append_range(run.fight.piles.hand);
    }
    for (const Offer& offer : run.offers) {
        if (offer.ware == Ware::Card) {
            cards.push_back({offer.id});
        }
    }
    for (const Card card : cards) {
        for (const Note& note : cardNotes(content, card)) {
            notes.try_emplace(note.title, note.text);
        }
    }
    for (const Quest& quest : run.quests) {
        notes[fmt::format("Quest {} ({}/{})", content.quests[quest.def].label.name, quest.progress,
                          quest.goal)] = questText(content, quest.def, quest.goal, quest.lastFloor);
    }
    if (run.setup.difficulty > 0) {
        notes[fmt::format("Tier {}", run.setup.difficulty)] = difficultyText(content, run.difficulties());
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
