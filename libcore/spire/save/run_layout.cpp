// How a run is laid out in a save.
#include "spire/save/transfer.hpp"

#include "spire/save/save.hpp"

namespace es::spire {
namespace {

void transferSetup(Archive& a, Run& run) {
    const Content& content = *run.content;
    a["seed"].wide(run.setup.seed);
    Index classId = run.pairing().classId;
    Index factionId = run.pairing().factionId;
    a["classId"].row(classId, content.classes);
    a["factionId"].row(factionId, content.factions);
    const std::optional<int> pairing = content.findPairing(classId, factionId);
    if (!pairing) {
        a.refuse("pairs a class with a faction that does not allow it");
    }
    run.setup.pairing = *pairing;
    a["difficulty"].number(run.setup.difficulty, 0, static_cast<int>(content.difficulties.size()));
    a["tutorial"].flag(run.setup.tutorial);
    if (run.setup.tutorial && !run.faction().tutorial) {
        a.refuse("is a tutorial of a faction that has none");
    }
}

void transferHero(Archive& a, Run& run) {
    const Content& content = *run.content;
    a["maxHp"].number(run.maxHp, 1, kMaxNumber);
    a["hp"].number(run.hp, 0, run.maxHp);
    a["gold"].number(run.gold, 0, kMaxGold);
    a["deck"].list(run.deck, [&](const Archive& item, Card& card) { transferCard(item, card, content); });
    a["relics"].list(run.relics, [&](Archive item, Index& relic) { item.row(relic, content.relics); });
    transferKit(a, run.kit, content);
    a["quests"].list(run.quests, [&](Archive item, Quest& quest) {
        item["id"].row(quest.def, content.quests);
        item["goal"].number(quest.goal, 1, kMaxNumber);
        item["progress"].number(quest.progress, 0, quest.goal - 1);
        item["lastFloor"].number(quest.lastFloor, 0, kMaxCount);
    });
    a["nextFightStatuses"].list(run.nextFightStatuses, [&](Archive item, Stacks& status) {
        item["id"].row(status.status, content.statuses());
        item["stacks"].number(status.stacks, -kMaxNumber, kMaxNumber);
    });
    if (a.reading()) {
        for (const DifficultyDef& difficulty : run.difficulties()) {
            run.addStats(difficulty.runStats);
        }
        for (const Index relic : run.relics) {
            run.addPowersOf(content.relics[relic]);
        }
    }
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
        if (node.type == NodeType::Elite && !run.setup.tutorial &&
            realm.encounters[ordinal(Tier::Elite)].empty()) {
            item.refuse("is an elite in a realm that has none");
        }
    });
    for (int i = 0; i < run.map.nodes.size(); ++i) {
        if (run.map.exits(i).empty() != (run.map.nodes[i].type == NodeType::Boss)) {
            a["map"].at(i).refuse("is a dead end, or a boss that is not the end");
        }
    }
    a["node"].number(run.node, -1, run.map.nodes.size() - 1);
    a["bossId"].row(run.boss, run.content->encounters);
    a["inTransit"].flag(run.inTransit);
    if (run.setup.tutorial &&
        !std::ranges::equal(run.map.nodes, run.tutorial()->steps, {}, &Node::type, &TutorialStep::type)) {
        a["map"].refuse("is not the tutorial's");
    }
    const bool beats = run.setup.tutorial && run.node >= 0;
    const int allBeats = beats ? (1 << run.tutorial()->steps[run.node].beats.size()) - 1 : 0;
    a["beatsTold"].number(run.beatsTold, 0, allBeats);
    a["beatsShown"].number(run.beatsShown, 0, allBeats);
}

void transferOffer(Archive a, Offer& offer, const Content& content) {
    a["ware"].term(offer.ware);
    switch (offer.ware) {
    case Ware::Card: a["id"].row(offer.id, content.cards); break;
    case Ware::Relic: a["id"].row(offer.id, content.relics); break;
    case Ware::Tonic: a["id"].row(offer.id, content.tonics); break;
    case Ware::Quest:
        a["id"].row(offer.id, content.quests);
        a["goal"].number(offer.goal, 1, kMaxNumber);
        break;
    }
    a["price"].number(offer.price, 0, kMaxNumber);
    a["taken"].flag(offer.taken);
}

void transferVisit(Archive a, Run& run) {
    const Content& content = *run.content;
    a["room"].term(run.room);
    a["wardFate"].term(run.wardFate);
    for (const Favour favour : every<Favour>()) {
        a["favours"][std::string(termOf(favour).id)].number(run.favours[ordinal(favour)], 0, kMaxNumber);
    }
    a["goldFound"].number(run.goldFound, -kMaxGold, kMaxCount);
    a["relicFound"].row(run.relicFound, content.relics);
    a["tonicFound"].row(run.tonicFound, content.tonics);
    a["encounterId"].row(run.encounter, content.encounters);
    a["pendingFight"].row(run.pendingFight, content.encounters);
    a["eventId"].row(run.event, content.events);
    if (run.event) {
        const std::vector<EventChoice>& choices = content.events[*run.event].choices;
        a["eventChoice"].number(run.eventChoice, -1, static_cast<int>(choices.size()) - 1);
        if (run.eventChoice >= 0) {
            a["eventOutcome"].number(run.eventOutcome, 0,
                                     static_cast<int>(choices[run.eventChoice].outcomes.size()) - 1);
        }
    }
    a["offers"].list(run.offers,
                     [&](const Archive& item, Offer& offer) { transferOffer(item, offer, content); });
}

} // namespace

void transferRun(Archive a, Run& run) {
    int version = ordinal(SaveVersion::Current);
    a["version"].number(version, ordinal(SaveVersion::First), kMaxCount);
    if (version > ordinal(SaveVersion::Current)) {
        a.refuse("was saved by a newer release");
    }
    transferSetup(a, run);
    a["outcome"].term(run.outcome);
    for (const auto& [key, total] : {std::pair{"floor", &run.floor},
                                     {"realmFights", &run.realmFights},
                                     {"fightsWon", &run.fightsWon},
                                     {"elitesWon", &run.elitesWon},
                                     {"bossesWon", &run.bossesWon},
                                     {"flawlessWins", &run.flawlessWins},
                                     {"questsDone", &run.questsDone},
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
    a["pastQuests"].list(run.pastQuests, [&](Archive item, Index& id) { item.row(id, run.content->quests); });
    if (run.room == Room::Fight && run.encounter) {
        if (a.reading()) {
            run.fight.around = run.surroundings();
            run.fight.content = run.content;
            run.fight.seed(run.stream("combat"));
        }
        transferFight(a["fight"], run.fight);
    }
}

} // namespace es::spire
