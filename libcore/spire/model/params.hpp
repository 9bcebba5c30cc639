// The tuning numbers of the two key-value tables, combat_params and economy_params.
#pragma once

#include "spire/model/terms.hpp"

#include <span>

namespace es::spire {

struct Params {
    int energyPerTurn = 0;
    int drawPerTurn = 0;
    int handLimit = 0;
    int overloadDebt = 0;
    int triggerLimit = 0;
    int stallTurns = 0;
    int stallPlays = 0;
    int overclockPercent = 0;
    int anomalyBonus = 0;
    int anomalyHp = 0;

    int startingGold = 0;
    int combatGold = 0;
    int eliteGold = 0;
    int bossGold = 0;
    int treasureGold = 0;
    int treasureRelics = 0;
    int rewardCards = 0;
    int uncommonPercent = 0;
    int rarePercent = 0;
    int eliteRarePercent = 0;
    int restHealPercent = 0;
    int realmHealPercent = 0;
    int shopCards = 0;
    int shopRelics = 0;
    int removalPrice = 0;
    std::array<int, kOfferedRarities> cardPrice{};
    std::array<int, kOfferedRarities> relicPrice{};
    std::array<int, kCount<Splice>> splicePrice{};
    int spliceDamage = 0;
    int spliceBlock = 0;
    std::array<int, kOfferedRarities> sellPrice{};
    std::array<int, kOfferedRarities> tonicPrice{};
    int tonicSlots = 0;
    int tonicPercent = 0;
    int shopTonics = 0;
    int bossRelics = 0;
    int questOffers = 0;
    int dailyDifficulty = 0;
    int floorScore = 0;
    int eliteScore = 0;
    int bossScore = 0;
    int flawlessScore = 0;
    int questScore = 0;
    int victoryScore = 0;
    int tierScorePercent = 0;
};

struct ParamSpec {
    std::string_view id;
    int& (*slot)(Params&);
    int min;
    int max;
    std::string_view help;
};

std::span<const ParamSpec> combatParams();
std::span<const ParamSpec> economyParams();

} // namespace es::spire
