#include "spire/bots/planning/judge.hpp"

#include "spire/combat/intent.hpp"

namespace es::spire {

namespace {

constexpr int kFightWon = 30 * kPoint;
constexpr int kEnemyDown = 120;
constexpr int kEnergyLeft = 60;
constexpr int kCardInHand = 10;
constexpr int kNextEnergy = 80;
constexpr int kDefeat = -100'000 * kPoint;
constexpr std::int64_t kMaxWorth = std::int64_t{-10} * kDefeat;
constexpr int kNextCard = 35;
constexpr int kTonicKept = 350;
constexpr int kUltimateKept = 300;
constexpr int kConstructTenths = 8;
constexpr int kConstructHp = 12;
constexpr int kKeptBlock = 14;
constexpr int kWardHp = 20;
constexpr int kDanger = 15;
constexpr int kAbilityWait = 10;
constexpr int kTurnsInFight = 4;

/// Up to this much Block that is not needed is still better than none.
constexpr int kMaxSpareBlock = 30;
/// Longer fights are not told apart.
constexpr int kHorizonTenths = 80;

} // namespace

Judge::Judge(const Appraisal& appraisal, const Fight& root) : appraisal_(appraisal) {
    const int tier = std::max(ordinal(root.around.tier) - ordinal(Tier::Normal), 0);
    // What can be kept for a harder fight is worth less the harder this one is.
    tonic_ = root.kit.tonics.size() >= root.content->params.tonicSlots ? kTonicKept / (2 + 2 * tier)
                                                                       : kTonicKept / (1 + 2 * tier);
    charge_ = kUltimateKept / std::max(root.fullCharge(), 1);
    int hp = 0;
    for (Seat seat = enemySeat(0); seat <= root.enemyCount; ++seat) {
        hp += root.fighters[seat].maxHp;
    }
    damagePerTurn_ = std::max(hp / (kTurnsInFight + 2 * tier), 1);
}

int Judge::health(const Fight& fight, int hp) {
    // The last HP count for more.
    return hp * kHp - std::max(fight.player().maxHp / 3 - hp, 0) * kDanger + (hp <= 0 ? kDefeat : 0);
}

int Judge::standing(const Fight& fight) const {
    std::int64_t worth = health(fight, fight.player().hp) + fight.player().maxHp * kHp +
                         fight.kit.tonics.size() * tonic_ + fight.kit.charge * charge_ +
                         std::clamp(fight.gold, -kMaxNumber, kMaxNumber) * 3 +
                         (fight.lives(kWard) ? fight.fighters[kWard].hp * kWardHp : 0) +
                         (fight.outcome == Outcome::Victory ? kFightWon : 0);
    int enemyHp = 0;
    for (const Seat seat : Seats{fight.livingEnemies}) {
        enemyHp += fight.fighters[seat].hp;
        worth -= kEnemyDown;
    }
    const int turnsLeft = std::min(10 * enemyHp / damagePerTurn_, kHorizonTenths);
    std::int64_t statuses = 0;
    for (int i = 0; i < fight.statusHandlers; ++i) {
        const Handler& handler = fight.handlers[i];
        if (fight.lives(handler.owner)) {
            const int held = appraisal_.held(handler.def, handler.stacks, turnsLeft);
            statuses += isEnemy(handler.owner) ? -held : held;
        }
    }
    for (const Seat seat : Seats{fight.livingAllies & kConstructSeats}) {
        const Fighter& construct = fight.fighters[seat];
        worth += (std::int64_t{appraisal_.construct(construct.def)} * std::min(turnsLeft, 35) *
                  kConstructTenths / 100) +
                 std::int64_t{construct.hp} * kConstructHp;
    }
    worth += statuses - std::int64_t{enemyHp} * kPoint;
    return static_cast<int>(std::clamp(worth, -kMaxWorth, kMaxWorth));
}

int Judge::exposure(const Fight& fight, int through) {
    const Fighter& hero = fight.player();
    if (through <= 0) {
        return std::max(through, -kMaxSpareBlock) -
               std::min(-through, std::max(hero.traits[Stat::BlockKept], 0)) * kKeptBlock;
    }
    int soak = 0;
    for (const Seat seat : Seats{fight.livingAllies}) {
        soak += fight.fighters[seat].hp;
    }
    soak = std::min(soak, through);
    return soak * kWardHp + health(fight, hero.hp) -
           health(fight, hero.hp - std::min(through - soak, kMaxNumber));
}

int Judge::inTurn(const Fight& fight) const {
    if (fight.outcome != Outcome::Open) {
        return standing(fight);
    }
    return standing(fight) - exposure(fight, incomingDamage(fight) - fight.player().block) +
           std::min(fight.energy, 0) * kNextEnergy;
}

int Judge::potential(const Fight& fight) {
    const int cards = fight.piles.hand.size();
    return std::clamp(fight.energy, 0, 2 * cards) * kEnergyLeft + cards * kCardInHand;
}

int Judge::afterTurn(const Fight& fight) const {
    const int worth = standing(fight);
    if (fight.outcome != Outcome::Open) {
        return worth;
    }
    const Params& params = fight.content->params;
    int waiting = 0;
    for (const Ability& ability : fight.abilities) {
        waiting += ability.wait;
    }
    return worth + std::min(fight.player().block, 30) * kKeptBlock +
           (std::min(fight.energy, 8) - params.energyPerTurn) * kNextEnergy +
           (fight.piles.hand.size() - params.drawPerTurn) * kNextCard - waiting * kAbilityWait;
}

} // namespace es::spire
