// Entering a run's fights, and what winning them yields.
#include "spire/run/journey.hpp"
#include "spire/run/loot.hpp"

namespace es::spire {
namespace {

int hpPercent(const Run& run, Tier tier) {
    constexpr std::array<RunStat, kCount<Tier>> kStats{RunStat::EnemyHpPercent, RunStat::EnemyHpPercent,
                                                       RunStat::EliteHpPercent, RunStat::BossHpPercent};
    return 100 + run.stat(kStats[ordinal(tier)]);
}

} // namespace

void Journey::enterFight(Tier tier) {
    const auto& pools = content.realms[run.realm].encounters;
    enterFight(pickFresh(pools[ordinal(pools[ordinal(tier)].empty() ? Tier::Normal : tier)],
                         run.recentEncounters, run.stream("encounter"), [](Index) { return true; })
                   .value());
}

void Journey::enterFight(Index encounter) {
    const EncounterDef& def = content.encounters[encounter];
    run.room = Room::Fight;
    run.encounter = encounter;
    start(run.fight, content,
          {.rng = run.stream("combat"),
           .hp = run.hp,
           .maxHp = run.maxHp,
           .deck = run.deck,
           .enemies = def.enemies,
           .relics = run.relics,
           .statuses = run.nextFightStatuses,
           .classId = run.pairing().classId,
           .factionId = run.pairing().factionId,
           .around = run.surroundings(),
           .kit = run.kit,
           .protection = def.protection ? &*def.protection : nullptr,
           .enemyHpPercent = hpPercent(run, def.tier),
           .difficulties = run.difficulties()},
          sink);
    run.nextFightStatuses.clear();
    followFight(run, sink);
}

void Journey::rehearse(FightSetup setup, Index encounter) {
    static_cast<Visit&>(run) = {.room = Room::Fight, .encounter = encounter};
    static_cast<RunTotals&>(run) = {.floor = 1};
    [](auto&... lists) { (lists.clear(), ...); }(run.offers, run.quests, run.nextFightStatuses, run.relics,
                                                 run.deck);
    run.node = 0;
    run.map.nodes[0].visited = true;
    run.map.reveal(0, 1);
    run.gold = setup.around.purse;
    for (const Card card : setup.deck) {
        run.deck.push(card);
    }
    for (const Index relic : setup.relics) {
        run.relics.push(relic);
        run.addPowersOf(content.relics[relic]);
    }
    setup.around = run.surroundings();
    start(run.fight, content, setup, sink);
    followFight(run, sink);
}

void Journey::afterFight() {
    const Fight& fight = run.fight;
    run.kit = fight.kit;
    run.turns += fight.turn;
    run.hpLost = std::min(run.hpLost + fight.hpLost, kMaxCount);
    run.chainCuts = std::min(run.chainCuts + fight.chainCuts, kMaxCount);
    if (fight.outcome != Outcome::Victory) {
        finish(Outcome::Defeat);
        return;
    }
    const EncounterDef& encounter = content.encounters[run.encounter.value()];
    ++run.fightsWon;
    run.elitesWon += encounter.tier == Tier::Elite ? 1 : 0;
    run.bossesWon += encounter.tier == Tier::Boss ? 1 : 0;
    run.flawlessWins += fight.hpLost == 0 ? 1 : 0;
    run.room = Room::Reward;
    run.beatsShown = 0;
    rng_ = run.stream("victory");
    raise({RunHook::FightWon});
    if (run.hp > 0 && run.atBoss() && run.inLastRealm()) {
        finish(Outcome::Victory);
    } else if (run.hp > 0) {
        enterReward(encounter);
    }
    judge();
}

void Journey::enterReward(const EncounterDef& encounter) {
    const Params& params = content.params;
    const Tier tier = encounter.tier;
    const std::array<int, kCount<Tier>> purse{params.combatGold, params.combatGold, params.eliteGold,
                                              params.bossGold};
    run.goldFound = std::max(foundGold(purse[ordinal(tier)]) + run.fight.gold, -run.gold);
    gainGold(run.goldFound);
    rng_ = run.stream("reward");
    if (encounter.protection) {
        run.wardFate = run.fight.lives(kWard) ? WardFate::Saved : WardFate::Lost;
        resolve(run.wardFate == WardFate::Saved ? encounter.protection->onSaved
                                                : encounter.protection->onLost);
    }
    resolve(encounter.onVictory);
    if (tier == Tier::Elite) {
        run.relicFound = drawRelic(run, rollRarity(run, tier, rng_), rng_);
        if (run.relicFound) {
            gainRelic(*run.relicFound);
        }
    }
    offerCards(std::min(params.rewardCards + run.stat(RunStat::RewardCards), kMaxRewardCards), tier);
    if (!rng_.percent(params.tonicPercent + run.stat(RunStat::TonicPercent))) {
        return;
    }
    // With a full belt it waits as an offer, so that the player can make room.
    if (const std::optional<Index> tonic = drawTonic(run, rng_);
        tonic && run.kit.tonics.size() < run.tonicSlots()) {
        run.tonicFound = tonic;
        gainTonic(*tonic);
    } else if (tonic && run.tonicSlots() > 0) {
        run.offers.push({.ware = Ware::Tonic, .id = *tonic});
    }
}

} // namespace es::spire
