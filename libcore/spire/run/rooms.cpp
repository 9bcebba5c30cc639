// Entering, using and leaving each kind of room.
#include "spire/run/journey.hpp"
#include "spire/run/loot.hpp"

namespace es::spire {
namespace {

/// A weighted pick that avoids what came lately, if the pool has anything else, and remembers it.
template <class Def, class Recent>
std::optional<Index> pickFresh(const std::vector<Index>& pool, const std::vector<Def>& defs, Recent& recent,
                               Rng rng) {
    const auto count = static_cast<int>(pool.size());
    int picked =
        rng.weighted(count, [&](int i) { return recent.contains(pool[i]) ? 0 : defs[pool[i]].weight; });
    if (picked < 0) {
        picked = rng.weighted(count, [&](int i) { return defs[pool[i]].weight; });
    }
    if (picked < 0) {
        return std::nullopt;
    }
    if (recent.full()) {
        recent.take(0);
    }
    return recent.push(pool[picked]);
}

void offerCards(Run& run, int count, Tier tier, Rng& rng) {
    const Params& params = run.content->params;
    for (; count > 0; --count) {
        if (const auto card = drawCard(run, rollRarity(params, tier, rng), rng)) {
            const int price = params.cardPrice[ordinal(run.content->cards[*card].rarity)];
            run.offers.push({false, false, *card, run.room == Room::Shop ? price : 0});
        }
    }
}

void offerRelics(Run& run, int count, Rng& rng) {
    const Params& params = run.content->params;
    for (; count > 0; --count) {
        if (const auto relic = drawRelic(run, rollRarity(params, Tier::Elite, rng), rng)) {
            const int price = params.relicPrice[ordinal(run.content->relics[*relic].rarity)];
            run.offers.push({true, false, *relic, run.room == Room::Shop ? price : 0});
        }
    }
}

} // namespace

void Journey::begin() {
    static_cast<Visit&>(run) = {};
    static_cast<RunTotals&>(run) = {};
    run.outcome = Outcome::Open;
    run.hp = run.maxHp = run.heroClass().maxHp;
    run.gold = content.params.startingGold;
    run.offers.clear();
    run.recentEncounters.clear();
    run.recentEvents.clear();
    run.relics.clear();
    run.deck.clear();
    for (const auto* cards : {&run.heroClass().deck, &run.faction().cards}) {
        for (const Index card : *cards) {
            run.deck.push({card, 0});
        }
    }
    emit(sink, {.kind = Event::Kind::RunStarted});
    rng_ = run.stream("start");
    for (const Index relic : run.heroClass().relics) {
        gainRelic(relic);
    }
    enterRealm(0);
    judge();
}

void Journey::enterRealm(int realm) {
    run.realm = realm;
    run.node = -1;
    run.realmFights = 0;
    generate(run.map, content.realms[realm], Rng(run.setup.seed).fork("realm", realm));
    run.map.reveal(run.node, content.realms[realm].sightRows);
    emit(sink, {.kind = Event::Kind::RealmEntered, .id = realm});
}

void Journey::travel(int node) {
    run.node = node;
    ++run.floor;
    run.map.nodes[node].visited = true;
    run.map.reveal(node, content.realms[run.realm].sightRows);
    emit(sink, {.kind = Event::Kind::NodeEntered, .id = node});
    switch (run.map.nodes[node].type) {
    case NodeType::Combat: enterFight(Tier::Normal); break;
    case NodeType::Elite: enterFight(Tier::Elite); break;
    case NodeType::Boss: enterFight(Tier::Boss); break;
    case NodeType::Event: enterEvent(); break;
    case NodeType::Shop: enterShop(); break;
    case NodeType::Treasure: enterTreasure(); break;
    case NodeType::Rest:
        run.room = Room::Rest;
        run.favours.splices = 1;
        break;
    case NodeType::Anchor:
        run.room = Room::Anchor;
        run.map.revealAll();
        break;
    }
}

void Journey::enterFight(Tier tier) {
    const RealmDef& realm = content.realms[run.realm];
    if (tier == Tier::Normal && run.realmFights++ < realm.easyFights &&
        !realm.encounters[ordinal(Tier::Easy)].empty()) {
        tier = Tier::Easy;
    }
    run.room = Room::Fight;
    run.encounter = pickFresh(realm.encounters[ordinal(tier)], content.encounters, run.recentEncounters,
                              run.stream("encounter"));
    start(run.fight, content,
          {.rng = run.stream("combat"),
           .hp = run.hp,
           .maxHp = run.maxHp,
           .deck = run.deck,
           .enemies = content.encounters[run.encounter.value()].enemies,
           .relics = run.relics,
           .classId = run.pairing().classId,
           .factionId = run.pairing().factionId},
          sink);
    run.hp = run.fight.player().hp;
    run.maxHp = run.fight.player().maxHp;
    if (run.fight.outcome != Outcome::Open) {
        afterFight();
    }
}

void Journey::afterFight() {
    const Fight& fight = run.fight;
    run.turns += fight.turn;
    run.hpLost = std::min(run.hpLost + fight.hpLost, kMaxCount);
    run.chainCuts = std::min(run.chainCuts + fight.chainCuts, kMaxCount);
    if (fight.outcome != Outcome::Victory) {
        finish(Outcome::Defeat);
        return;
    }
    ++run.fightsWon;
    const Tier tier = content.encounters[run.encounter.value()].tier;
    if (tier == Tier::Boss && run.realm + 1 == std::ssize(content.realms)) {
        finish(Outcome::Victory);
    } else {
        enterReward(tier);
    }
}

void Journey::enterReward(Tier tier) {
    const Params& params = content.params;
    const std::array<int, kCount<Tier>> purse{params.combatGold, params.combatGold, params.eliteGold,
                                              params.bossGold};
    run.room = Room::Reward;
    run.goldFound = std::max(purse[ordinal(tier)] + run.fight.gold, -run.gold);
    gainGold(run.goldFound);
    rng_ = run.stream("reward");
    if (tier >= Tier::Elite) {
        run.relicFound = drawRelic(run, rollRarity(params, tier, rng_), rng_);
        if (run.relicFound) {
            gainRelic(*run.relicFound);
        }
    }
    offerCards(run, params.rewardCards, tier, rng_);
    judge();
}

void Journey::enterEvent() {
    run.event =
        pickFresh(content.realms[run.realm].events, content.events, run.recentEvents, run.stream("event"));
    if (run.event) {
        run.room = Room::Event;
    } else {
        enterFight(Tier::Normal);
    }
}

void Journey::enterShop() {
    run.room = Room::Shop;
    run.favours = {.removals = 1, .splices = kMaxNumber};
    rng_ = run.stream("shop");
    offerCards(run, content.params.shopCards, Tier::Elite, rng_);
    offerRelics(run, content.params.shopRelics, rng_);
}

void Journey::enterTreasure() {
    run.room = Room::Treasure;
    run.goldFound = content.params.treasureGold;
    gainGold(run.goldFound);
    rng_ = run.stream("treasure");
    offerRelics(run, content.params.treasureRelics, rng_);
}

void Journey::take(int offer) {
    Offer& taken = run.offers[offer];
    taken.taken = true;
    gainGold(-taken.price);
    rng_ = run.stream("pickup").fork("offer", offer);
    if (taken.relic) {
        gainRelic(taken.id);
    } else {
        gainCard(taken.id);
    }
    judge();
    if (run.room == Room::Reward || run.room == Room::Treasure) {
        leave();
    }
}

void Journey::decide(int choice) {
    const std::vector<EventOutcome>& outcomes = content.events[run.event.value()].choices[choice].outcomes;
    rng_ = run.stream("outcome");
    run.eventChoice = choice;
    run.eventOutcome =
        rng_.weighted(static_cast<int>(outcomes.size()), [&](int i) { return outcomes[i].weight; });
    resolve(outcomes[run.eventOutcome].effects);
    judge();
}

void Journey::leave() {
    static_cast<Visit&>(run) = {};
    run.offers.clear();
    if (run.map.nodes[run.node].type == NodeType::Boss) {
        heal(run.maxHp * content.params.realmHealPercent / 100);
        enterRealm(run.realm + 1);
    }
}

void Journey::judge() {
    if (run.hp == 0) {
        finish(Outcome::Defeat);
    }
}

void Journey::finish(Outcome outcome) {
    run.room = Room::Result;
    run.outcome = outcome;
    run.favours = {};
    run.offers.clear();
    emit(sink, {.kind = Event::Kind::RunEnded});
}

} // namespace es::spire
