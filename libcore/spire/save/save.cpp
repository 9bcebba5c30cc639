#include "spire/save/save.hpp"

#include "content/parse.hpp"
#include "spire/save/archive.hpp"

#include <nlohmann/json.hpp>

namespace es::spire {
namespace {

void transferCard(Archive a, Card& card, const Content& content) {
    a["id"].row(card.def, content.cards);
    FixedVector<Splice, kCount<Splice>> splices{};
    for (const Splice splice : every<Splice>()) {
        if (card.has(splice)) {
            splices.push(splice);
        }
    }
    a["splices"].list(splices, [&](Archive item, Splice& splice) {
        item.term(splice);
        card.splices |= bit(splice);
    });
}

void transferPiles(Archive a, Piles& piles, const Content& content) {
    for (const Pile pile : every<Pile>()) {
        FixedVector<Card, kMaxCards> cards{};
        for (int i = 0; i < piles.size(pile); ++i) {
            cards.push(piles.at(pile, i));
        }
        Archive stored = a[std::string(termOf(pile).id)];
        stored.list(cards, [&](const Archive& item, Card& card) { transferCard(item, card, content); });
        if (!a.reading()) {
            continue;
        }
        if (cards.size() > (pile == Pile::Hand ? kMaxHand : kMaxCards - piles.total())) {
            stored.refuse("holds too many cards");
        }
        if (pile == Pile::Draw) {
            std::ranges::reverse(cards);
        }
        for (const Card card : cards) {
            piles.put(pile, card);
        }
    }
}

void transferHandlerId(Archive& a, Index& handler, const Content& content) {
    HandlerKind kind = content.handlers[handler].kind;
    a["kind"].term(kind);
    handler =
        static_cast<Index>(a["id"].named(handler, static_cast<int>(content.handlers.size()), [&](int i) {
            // No id holds a space, so this matches none.
            return content.handlers[i].kind == kind ? std::string_view(content.handlers[i].label.id)
                                                    : "other kind";
        }));
}

void transferFighters(Archive& a, Fight& fight) {
    const Content& content = *fight.content;
    a["fighters"].list(fight.fighters, [&](Archive item, Fighter& fighter) {
        item["maxHp"].number(fighter.maxHp, 1, kMaxNumber);
        item["hp"].number(fighter.hp, 0, fighter.maxHp);
        item["block"].number(fighter.block, 0, kMaxNumber);
        if (&fighter != fight.fighters.begin()) {
            item["enemyId"].row(fighter.def, content.enemies);
            item["move"].row(fighter.move, content.enemies[fighter.def].moves);
        }
    });
    a["handlers"].list(fight.handlers, [&](Archive item, Handler& handler) {
        transferHandlerId(item, handler.def, content);
        item["owner"].number(handler.owner, 0, fight.fighters.size() - 1);
        item["stacks"].number(handler.stacks, -kMaxNumber, kMaxNumber);
        item["fresh"].flag(handler.fresh);
        if (handler.stacks == 0) {
            item.refuse("has no stacks");
        }
    });
    a["cutHandlers"].list(fight.cutHandlers,
                          [&](Archive item, Index& handler) { transferHandlerId(item, handler, content); });
}

void transferFight(Archive a, Fight& fight) {
    const Content& content = *fight.content;
    a["outcome"].term(fight.outcome);
    a["turn"].number(fight.turn, 0, kMaxCount);
    a["energy"].number(fight.energy, -2 * kMaxNumber, kMaxNumber);
    a["cardsPlayed"].number(fight.cardsPlayed, 0, kMaxCount);
    a["cancelledPlays"].number(fight.cancelledPlays, 0, (1 << kMaxHand) - 1);
    a["hpLost"].number(fight.hpLost, 0, kMaxCount);
    a["gold"].number(fight.gold, -kMaxGold, kMaxGold);
    a["chainCuts"].number(fight.chainCuts, 0, kMaxCount);
    a["streams"]["shuffle"].position(fight.shuffleRng);
    a["streams"]["enemies"].position(fight.enemyRng);
    a["streams"]["effects"].position(fight.effectRng);
    transferFighters(a, fight);
    transferPiles(a["piles"], fight.piles, content);

    Archive choice = a["choice"];
    choice["remaining"].number(fight.choice.remaining, 0, kMaxCards);
    if (fight.choosing()) {
        choice["from"].term(fight.choice.from);
        choice["to"].term(fight.choice.to);
        transferCard(choice["card"], fight.choice.card, content);
        choice["target"].number(fight.choice.target, 0, fight.fighters.size() - 1);
        choice["nextEffect"].number(fight.choice.nextEffect, 0, kMaxEffects);
    }
    if (a.reading()) {
        fight.phase = fight.outcome == Outcome::Open ? Phase::Execution : Phase::Conclusion;
        fight.cardsInPlay = fight.piles.total() + (fight.choosing() ? 1 : 0);
        for (Handler& handler : fight.handlers) {
            handler.hooks = static_cast<std::uint16_t>(content.handlers[handler.def].hooks);
            fight.statusHandlers += handler.def < content.statusCount ? 1 : 0;
        }
        for (Seat seat = 0; seat < fight.fighters.size(); ++seat) {
            fight.livingEnemies |= seat != kPlayer && fight.fighters[seat].alive() ? 1U << seat : 0;
            fight.refreshTraits(seat);
        }
    }
}

void transferHero(Archive& a, Run& run) {
    const Content& content = *run.content;
    Index classId = run.pairing().classId;
    Index factionId = run.pairing().factionId;
    a["classId"].row(classId, content.classes);
    a["factionId"].row(factionId, content.factions);
    const auto pairing = std::ranges::find_if(content.pairings, [&](const Pairing& candidate) {
        return candidate.classId == classId && candidate.factionId == factionId;
    });
    if (pairing == content.pairings.end()) {
        a.refuse("pairs a class with a faction that does not allow it");
    }
    run.setup.pairing = static_cast<int>(pairing - content.pairings.begin());
    a["maxHp"].number(run.maxHp, 1, kMaxNumber);
    a["hp"].number(run.hp, 0, run.maxHp);
    a["gold"].number(run.gold, 0, kMaxGold);
    a["deck"].list(run.deck, [&](const Archive& item, Card& card) { transferCard(item, card, content); });
    a["relics"].list(run.relics, [&](Archive item, Index& relic) { item.row(relic, content.relics); });
}

void transferMap(Archive& a, Run& run) {
    a["realmId"].row(run.realm, run.content->realms);
    const RealmDef& realm = run.content->realms[run.realm];
    a["map"].list(run.map.nodes, [&](Archive item, Node& node) {
        item["type"].term(node.type);
        item["row"].number(node.row, 0, kMaxMapRows - 1);
        item["column"].number(node.column, 0, kMaxMapWidth - 1);
        item["paths"].number(node.paths, 0, (1 << kMaxMapWidth) - 1);
        item["revealed"].flag(node.revealed);
        item["visited"].flag(node.visited);
        if (node.type == NodeType::Elite && realm.encounters[ordinal(Tier::Elite)].empty()) {
            item.refuse("is an elite in a realm that has none");
        }
    });
    for (int i = 0; i < run.map.nodes.size(); ++i) {
        if (run.map.exits(i).empty() != (run.map.nodes[i].type == NodeType::Boss)) {
            a["map"].at(i).refuse("is a dead end, or a boss that is not the end");
        }
    }
    a["node"].number(run.node, -1, run.map.nodes.size() - 1);
}

void transferVisit(Archive a, Run& run) {
    const Content& content = *run.content;
    a["room"].term(run.room);
    a["removals"].number(run.favours.removals, 0, kMaxNumber);
    a["splices"].number(run.favours.splices, 0, kMaxNumber);
    a["goldFound"].number(run.goldFound, -kMaxGold, 2 * kMaxGold);
    a["relicFound"].row(run.relicFound, content.relics);
    a["encounterId"].row(run.encounter, content.encounters);
    a["eventId"].row(run.event, content.events);
    if (run.event) {
        const std::vector<EventChoice>& choices = content.events[*run.event].choices;
        a["eventChoice"].number(run.eventChoice, -1, static_cast<int>(choices.size()) - 1);
        if (run.eventChoice >= 0) {
            a["eventOutcome"].number(run.eventOutcome, 0,
                                     static_cast<int>(choices[run.eventChoice].outcomes.size()) - 1);
        }
    }
    a["offers"].list(run.offers, [&](Archive item, Offer& offer) {
        item["relic"].flag(offer.relic);
        offer.relic ? item["id"].row(offer.id, content.relics) : item["id"].row(offer.id, content.cards);
        item["price"].number(offer.price, 0, kMaxNumber);
        item["taken"].flag(offer.taken);
    });
}

void transferRun(Archive a, Run& run) {
    int version = ordinal(SaveVersion::Current);
    a["version"].number(version, ordinal(SaveVersion::First), kMaxCount);
    if (version > ordinal(SaveVersion::Current)) {
        a.refuse("was saved by a newer release");
    }
    a["seed"].wide(run.setup.seed);
    a["outcome"].term(run.outcome);
    for (const auto& [key, total] : {std::pair{"floor", &run.floor},
                                     {"realmFights", &run.realmFights},
                                     {"fightsWon", &run.fightsWon},
                                     {"turns", &run.turns},
                                     {"hpLost", &run.hpLost},
                                     {"chainCuts", &run.chainCuts}}) {
        a[key].number(*total, 0, kMaxCount);
    }
    transferHero(a, run);
    transferMap(a, run);
    transferVisit(a["visit"], run);
    a["recentEncounters"].list(run.recentEncounters,
                               [&](Archive item, Index& id) { item.row(id, run.content->encounters); });
    a["recentEvents"].list(run.recentEvents,
                           [&](Archive item, Index& id) { item.row(id, run.content->events); });
    if (run.room == Room::Fight) {
        if (a.reading()) {
            run.fight.content = run.content;
            run.fight.seed(run.stream("combat"));
        }
        transferFight(a["fight"], run.fight);
    }
}

template <class State>
std::string save(State state, void (*transfer)(Archive, State&)) {
    Json json;
    transfer({json, false}, state);
    return json.dump();
}

template <class State>
void load(State& state, void (*transfer)(Archive, State&), std::string_view text) {
    Json json = content::parseJson(text, {});
    transfer({json, true}, state);
    if (const std::string_view broken = brokenInvariant(state); !broken.empty()) {
        fail("{}", broken);
    }
}

} // namespace

std::string saveRun(const Run& run) {
    return save(run, transferRun);
}

Run loadRun(const Content& content, std::string_view text) {
    Run run;
    run.content = &content;
    load(run, transferRun, text);
    return run;
}

std::string saveFight(const Fight& fight) {
    return save(fight, transferFight);
}

Fight loadFight(const Content& content, const Rng& rng, std::string_view text) {
    Fight fight;
    fight.content = &content;
    fight.seed(rng);
    load(fight, transferFight, text);
    return fight;
}

} // namespace es::spire
