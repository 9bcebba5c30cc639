// From realm to realm and from node to node.
#include "spire/run/journey.hpp"
#include "spire/run/loot.hpp"

#include <utility>

namespace es::spire {
namespace {

int sightOf(const Run& run) {
    return std::clamp(run.content->realms[run.realm].sightRows + run.stat(RunStat::SightRows), 1, kMaxSight);
}

Index bossOf(const Run& run) {
    if (run.setup.tutorial) {
        return run.tutorial()->steps.back().encounter.value();
    }
    if (run.inLastRealm() && run.faction().campaign.boss) {
        return *run.faction().campaign.boss;
    }
    Rng rng = Rng(run.setup.seed).fork("boss", run.realm);
    return run.content->realms[run.realm]
        .encounters[ordinal(Tier::Boss)]
        .draw(rng, [](Index) { return true; })
        .value();
}

} // namespace

void Journey::begin() {
    static_cast<Visit&>(run) = {};
    static_cast<RunTotals&>(run) = {};
    run.outcome = Outcome::Open;
    run.hp = run.maxHp = run.heroClass().maxHp;
    run.gold = content.params.startingGold;
    run.realm = 0;
    run.node = -1;
    run.kit = {};
    [](auto&... lists) { (lists.clear(), ...); }(run.offers, run.quests, run.pastQuests,
                                                 run.nextFightStatuses, run.recentEncounters,
                                                 run.recentEvents, run.relics, run.deck);
    for (const auto* cards : {&run.heroClass().deck, &run.faction().cards}) {
        for (const Index card : *cards) {
            run.deck.push({card});
        }
    }
    for (const DifficultyDef& difficulty : run.difficulties()) {
        run.addStats(difficulty.runStats);
    }
    emit(sink, {.kind = Event::Kind::RunStarted});
    chart();
    rng_ = run.stream("start");
    for (const DifficultyDef& difficulty : run.difficulties()) {
        resolve(difficulty.onStart);
    }
    for (const Index relic : run.heroClass().relics) {
        gainRelic(relic);
    }
    enterRealm();
    judge();
}

void Journey::chart() {
    run.node = -1;
    run.realmFights = 0;
    run.boss = bossOf(run);
    if (run.setup.tutorial) {
        generate(run.map, *run.tutorial());
    } else {
        generate(run.map, content.realms[run.realm], run.stat(RunStat::EliteWeight),
                 mapStream(run.setup.seed, run.realm));
    }
}

void Journey::enterRealm() {
    run.map.reveal(run.node, sightOf(run));
    emit(sink, {.kind = Event::Kind::RealmEntered, .id = run.realm});
    rng_ = run.stream("story");
    raise({RunHook::RealmEntered});
    offerQuests();
    if (run.setup.tutorial || run.realm < std::ssize(run.faction().campaign.beats) || !run.offers.empty()) {
        run.room = Room::Story;
    }
}

void Journey::travel(int node) {
    run.node = node;
    ++run.floor;
    run.beatsTold = 0;
    run.map.nodes[node].visited = true;
    run.map.reveal(node, sightOf(run));
    emit(sink, {.kind = Event::Kind::NodeEntered, .id = node});
    expireQuests();
    if (!interrupt()) {
        arrive();
    }
}

bool Journey::interrupt() {
    const RealmDef& realm = content.realms[run.realm];
    const int ambush = std::max(realm.ambushPercent + run.stat(RunStat::AmbushPercent), 0);
    if (ambush + realm.transitEventPercent == 0 || run.setup.tutorial || run.node == 0 || run.atBoss()) {
        return false;
    }
    const int roll = run.stream("transit").below(100);
    run.inTransit = true;
    if (roll < ambush) {
        emit(sink, {.kind = Event::Kind::Interrupted});
        enterFight(Tier::Easy);
        return true;
    }
    run.inTransit = roll < ambush + realm.transitEventPercent && enterEvent(realm.transitEvents);
    return run.inTransit;
}

void Journey::arrive() {
    rng_ = run.stream("arrival");
    raise({RunHook::NodeEntered});
    if (run.hp == 0) {
        return;
    }
    if (const TutorialStep* scripted = step(); scripted != nullptr && scripted->encounter) {
        enterFight(*scripted->encounter);
        return;
    }
    const RealmDef& realm = content.realms[run.realm];
    switch (run.map.nodes[run.node].type) {
    case NodeType::Event:
        if (step() != nullptr) {
            run.event = step()->event;
            run.room = Room::Event;
            break;
        }
        if (enterEvent(realm.events)) {
            break;
        }
        [[fallthrough]];
    case NodeType::Combat:
        enterFight(run.realmFights++ < realm.easyFights ? Tier::Easy : Tier::Normal);
        break;
    case NodeType::Elite: enterFight(Tier::Elite); break;
    case NodeType::Boss: enterFight(run.boss); break;
    case NodeType::Shop: enterShop(); break;
    case NodeType::Treasure: enterTreasure(); break;
    case NodeType::Rest:
        run.room = Room::Rest;
        run.favours[ordinal(Favour::Splice)] = 1;
        break;
    case NodeType::Anchor:
        run.room = Room::Anchor;
        run.map.revealAll();
        offerQuests();
        break;
    }
}

void Journey::leave() {
    if (run.hp == 0) {
        return;
    }
    const Visit left = std::exchange(static_cast<Visit&>(run), {});
    run.offers.clear();
    if (left.pendingFight) {
        enterFight(*left.pendingFight);
    } else if (std::exchange(run.inTransit, false)) {
        arrive();
    } else if (run.atBoss() && (left.room != Room::Reward || !enterHoard())) {
        heal(run.maxHp * std::max(content.params.realmHealPercent + run.stat(RunStat::RealmHealPercent), 0) /
             100);
        ++run.realm;
        chart();
        enterRealm();
    }
}

void Journey::judge() {
    if (run.hp == 0 && run.outcome == Outcome::Open) {
        finish(Outcome::Defeat);
    }
}

void Journey::finish(Outcome outcome) {
    run.kit = run.currentKit();
    run.room = Room::Result;
    run.outcome = outcome;
    run.favours = {};
    run.beatsShown = 0;
    run.offers.clear();
    emit(sink, {.kind = Event::Kind::RunEnded});
}

} // namespace es::spire
