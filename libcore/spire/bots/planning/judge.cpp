#include "spire/bots/planning/judge.hpp"

#include "spire/combat/intent.hpp"

namespace es::spire {
namespace {

constexpr int kDefeat = -100'000 * kPoint;
constexpr std::int64_t kMaxWorth = std::int64_t{-10} * kDefeat;
constexpr int kFightWon = 444;

// One HP of the hero's, by the kind of fight, and what each of the last third adds.
constexpr int kHpInFight = 44;
constexpr int kHpInElite = 26;
constexpr int kHpInBoss = 17;
constexpr int kDanger = 11;
constexpr int kWardHp = 13;
constexpr int kKeptBlock = 9;
/// Up to this much Block that is not needed is still better than none.
constexpr int kMaxSpareBlock = 30;

// An enemy: for itself, and for each point of damage in its typical move, while it lives and by its share of
// HP.
constexpr int kEnemyAlive = 81;
constexpr int kThreatAlive = 10;
constexpr int kThreatByHp = 13;
constexpr int kEnemyHp = 8;
constexpr int kMinionHp = 5;

constexpr int kEnergyLeft = 117;
constexpr int kCardInHand = 14;
constexpr int kNextEnergy = 45;
constexpr int kNextCard = 41;
constexpr int kAbilityWait = 8;
constexpr int kTonicKept = 436;
constexpr int kUltimateKept = 283;
constexpr int kGoldCoin = 7;
constexpr int kConstructHp = 8;
// In percent of what the Appraisal says.
constexpr int kConstructShare = 80;
constexpr int kOwnStatusShare = 126;
constexpr int kEnemyStatusShare = 191;

/// In percent of the work that is left: the most that statuses and constructs can be worth.
constexpr int kMostHelp = 81;
/// After this many turns, each further one makes the enemies' HP count for more, so that no fight is sat out.
constexpr int kPatience = 6;

// In tenths of a turn: how long fights last, and beyond what they are not told apart.
constexpr int kFightLength = 26;
constexpr int kLengthPerTier = 28;
constexpr int kHorizon = 69;
constexpr int kConstructLife = 36;

} // namespace

Judge::Judge(const Appraisal& appraisal, const Fight& root)
    : appraisal_(appraisal), lowHp_(root.player().maxHp / 3) {
    const int tier = std::max(ordinal(root.around.tier) - ordinal(Tier::Normal), 0);
    hp_ = std::array{kHpInFight, kHpInElite, kHpInBoss}[tier];
    // What can be kept for a harder fight is worth less the harder this one is.
    tonic_ = kTonicKept / (2 * tier + (root.kit.tonics.size() >= root.content->params.tonicSlots ? 2 : 1));
    charge_ = kUltimateKept / std::max(root.fullCharge(), 1);
    const int haste = std::clamp(root.turn - kPatience, 0, kMaxOccasions);
    menaces_.fill({kEnemyAlive, kEnemyHp + haste});
    int hp = 0;
    for (Seat seat = enemySeat(0); seat <= root.enemyCount; ++seat) {
        const Fighter& enemy = root.fighters[seat];
        const int threat = appraisal.threat(enemy.def);
        hp += enemy.maxHp;
        menaces_[seat] = {kEnemyAlive + threat * kThreatAlive,
                          (root.content->enemies[enemy.def].minion ? kMinionHp : kEnemyHp + haste) +
                              std::min(threat * kThreatByHp / enemy.maxHp, kEnemyHp)};
    }
    damagePerTurn_ = std::max(10 * hp / (kFightLength + tier * kLengthPerTier), 1);
}

int Judge::health(int hp) const {
    return hp * hp_ - std::max(lowHp_ - hp, 0) * kDanger + (hp <= 0 ? kDefeat : 0);
}

[[gnu::flatten]] int Judge::standing(const Fight& fight) const {
    std::int64_t worth = health(fight.player().hp) + fight.player().maxHp * hp_ +
                         fight.kit.tonics.size() * tonic_ + fight.kit.charge * charge_ +
                         fight.gold * kGoldCoin +
                         (fight.lives(kWard) ? fight.fighters[kWard].hp * kWardHp : 0);
    if (fight.outcome == Outcome::Victory) {
        return static_cast<int>(std::clamp(worth + kFightWon, -kMaxWorth, kMaxWorth));
    }
    int enemyHp = 0;
    std::int64_t work = 0;
    for (const Seat seat : Seats{fight.livingEnemies}) {
        enemyHp += fight.fighters[seat].hp;
        work += menaces_[seat].alive + fight.fighters[seat].hp * menaces_[seat].perHp;
    }
    const int tenthsLeft = std::min(10 * enemyHp / damagePerTurn_, kHorizon);
    const std::uint32_t living = 1U | fight.livingEnemies | fight.livingAllies;
    std::int64_t percents = 0;
    for (const Handler& status : fight.statuses) {
        if ((living >> status.owner & 1U) != 0) {
            percents += appraisal_.held(status.def, status.stacks, tenthsLeft) *
                        (isEnemy(status.owner) ? -kEnemyStatusShare : kOwnStatusShare);
        }
    }
    for (const Seat seat : Seats{fight.livingAllies & kConstructSeats}) {
        const Fighter& construct = fight.fighters[seat];
        percents += std::int64_t{appraisal_.construct(construct.def)} * std::min(tenthsLeft, kConstructLife) *
                    kConstructShare / 10;
        worth += std::int64_t{construct.hp} * kConstructHp * std::min(tenthsLeft, 10) / 10;
    }
    // Help makes the work that is left go faster, but never makes it worth keeping.
    const std::int64_t help = percents / 100;
    const std::int64_t most = work * kMostHelp / 100;
    worth -= work - (help > 0 ? most * help / (most + help) : help);
    return static_cast<int>(std::clamp(worth, -kMaxWorth, kMaxWorth));
}

int Judge::exposure(const Fight& fight, int through) const {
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
    return soak * kWardHp + health(hero.hp) - health(hero.hp - std::min(through - soak, kMaxNumber));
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
    return worth + std::min(fight.player().block, kMaxSpareBlock) * kKeptBlock +
           (std::min(fight.energy, 8) - params.energyPerTurn) * kNextEnergy +
           (fight.piles.hand.size() - params.drawPerTurn) * kNextCard - waiting * kAbilityWait;
}

} // namespace es::spire
