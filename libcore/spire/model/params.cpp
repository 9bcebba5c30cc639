#include "spire/model/params.hpp"

#include "spire/model/limits.hpp"

namespace es::spire {
namespace {

template <auto Member>
int& slot(Params& params) {
    return params.*Member;
}

template <auto Member, auto Key>
int& slot(Params& params) {
    return (params.*Member)[ordinal(Key)];
}

using P = Params;

constexpr auto kCombat = std::to_array<ParamSpec>({
    {"energyPerTurn", slot<&P::energyPerTurn>, 0, 99, "Energy at the start of each turn."},
    {"drawPerTurn", slot<&P::drawPerTurn>, 0, kMaxHand, "Cards drawn at the start of each turn."},
    {"handLimit", slot<&P::handLimit>, 1, kMaxHand, "Draws past this many cards stay in the pile."},
    {"overloadDebt", slot<&P::overloadDebt>, 0, 99, "How far below 0 Overload cards may take energy."},
    {"triggerLimit", slot<&P::triggerLimit>, 1, 1'000, "Triggers that one command may fire."},
    {"stallTurns", slot<&P::stallTurns>, 1, kMaxNumber, "A bot's fight is stalled past this many turns."},
    {"stallPlays", slot<&P::stallPlays>, 1, kMaxNumber,
     "A bot's fight is stalled past this many plays in a turn."},
    {"overclockPercent", slot<&P::overclockPercent>, 0, 100,
     "Share of its maximum HP that overclocking costs a construct."},
    {"anomalyBonus", slot<&P::anomalyBonus>, 0, kMaxNumber,
     "Damage and block added to a mutated card that has no Anomaly version."},
    {"anomalyHp", slot<&P::anomalyHp>, 0, kMaxNumber, "HP that playing such a card costs."},
});

constexpr auto kEconomy = std::to_array<ParamSpec>({
    {"startingGold", slot<&P::startingGold>, 0, kMaxNumber, "Gold at the start of a run."},
    {"combatGold", slot<&P::combatGold>, 0, kMaxNumber, "Gold for an ordinary fight."},
    {"eliteGold", slot<&P::eliteGold>, 0, kMaxNumber, "Gold for an elite."},
    {"bossGold", slot<&P::bossGold>, 0, kMaxNumber, "Gold for a boss."},
    {"treasureGold", slot<&P::treasureGold>, 0, kMaxNumber, "Gold in a treasure room."},
    {"treasureRelics", slot<&P::treasureRelics>, 0, 4, "Relics to pick one from in a treasure room."},
    {"rewardCards", slot<&P::rewardCards>, 0, 5, "Cards to pick one from after a fight."},
    {"uncommonPercent", slot<&P::uncommonPercent>, 0, 100, "Chance that an offer is uncommon."},
    {"rarePercent", slot<&P::rarePercent>, 0, 100, "Chance that an offer is rare."},
    {"eliteRarePercent", slot<&P::eliteRarePercent>, 0, 100, "Chance that an elite's offer is rare."},
    {"restHealPercent", slot<&P::restHealPercent>, 0, 100, "Share of maximum HP that resting heals."},
    {"realmHealPercent", slot<&P::realmHealPercent>, 0, 100, "Share of maximum HP healed between realms."},
    {"shopCards", slot<&P::shopCards>, 0, 6, "Cards on sale in a shop."},
    {"shopRelics", slot<&P::shopRelics>, 0, 3, "Relics on sale in a shop."},
    {"removalPrice", slot<&P::removalPrice>, 0, kMaxNumber, "Price of removing a card."},
    {"commonCardPrice", slot<&P::cardPrice, Rarity::Common>, 0, kMaxNumber, "Price of a common card."},
    {"uncommonCardPrice", slot<&P::cardPrice, Rarity::Uncommon>, 0, kMaxNumber, "Price of an uncommon card."},
    {"rareCardPrice", slot<&P::cardPrice, Rarity::Rare>, 0, kMaxNumber, "Price of a rare card."},
    {"commonRelicPrice", slot<&P::relicPrice, Rarity::Common>, 0, kMaxNumber, "Price of a common relic."},
    {"uncommonRelicPrice", slot<&P::relicPrice, Rarity::Uncommon>, 0, kMaxNumber,
     "Price of an uncommon relic."},
    {"rareRelicPrice", slot<&P::relicPrice, Rarity::Rare>, 0, kMaxNumber, "Price of a rare relic."},
    {"damageSplicePrice", slot<&P::splicePrice, Splice::Damage>, 0, kMaxNumber, "Price of a damage splice."},
    {"blockSplicePrice", slot<&P::splicePrice, Splice::Block>, 0, kMaxNumber, "Price of a block splice."},
    {"retainSplicePrice", slot<&P::splicePrice, Splice::Retain>, 0, kMaxNumber, "Price of a Retain splice."},
    {"exhaustSplicePrice", slot<&P::splicePrice, Splice::Exhaust>, 0, kMaxNumber,
     "Price of an Exhaust splice."},
    {"spliceDamage", slot<&P::spliceDamage>, 0, kMaxNumber, "Damage that a splice adds to each hit."},
    {"spliceBlock", slot<&P::spliceBlock>, 0, kMaxNumber, "Block that a splice adds."},
    {"commonSellPrice", slot<&P::sellPrice, Rarity::Common>, 0, kMaxNumber,
     "What a shop pays for a common card."},
    {"uncommonSellPrice", slot<&P::sellPrice, Rarity::Uncommon>, 0, kMaxNumber,
     "What a shop pays for an uncommon card."},
    {"rareSellPrice", slot<&P::sellPrice, Rarity::Rare>, 0, kMaxNumber, "What a shop pays for a rare card."},
    {"commonTonicPrice", slot<&P::tonicPrice, Rarity::Common>, 0, kMaxNumber, "Price of a common tonic."},
    {"uncommonTonicPrice", slot<&P::tonicPrice, Rarity::Uncommon>, 0, kMaxNumber,
     "Price of an uncommon tonic."},
    {"rareTonicPrice", slot<&P::tonicPrice, Rarity::Rare>, 0, kMaxNumber, "Price of a rare tonic."},
    {"tonicSlots", slot<&P::tonicSlots>, 0, kMaxTonics, "Tonics that a hero can carry."},
    {"tonicPercent", slot<&P::tonicPercent>, 0, 100, "Chance that a fight yields a tonic."},
    {"shopTonics", slot<&P::shopTonics>, 0, 3, "Tonics on sale in a shop."},
    {"bossRelics", slot<&P::bossRelics>, 0, 4, "Boss relics to pick one from after a boss."},
    {"questOffers", slot<&P::questOffers>, 0, 4,
     "Quests to pick one from, as a realm begins and at an Anchor."},
    {"dailyDifficulty", slot<&P::dailyDifficulty>, 0, kMaxDifficulty,
     "The difficulty tier of the daily run."},
    {"floorScore", slot<&P::floorScore>, 0, kMaxNumber, "Score for each floor reached."},
    {"eliteScore", slot<&P::eliteScore>, 0, kMaxNumber, "Score for each elite beaten."},
    {"bossScore", slot<&P::bossScore>, 0, kMaxNumber, "Score for each boss beaten."},
    {"flawlessScore", slot<&P::flawlessScore>, 0, kMaxNumber, "Score for each fight won without losing HP."},
    {"questScore", slot<&P::questScore>, 0, kMaxNumber, "Score for each quest completed."},
    {"victoryScore", slot<&P::victoryScore>, 0, kMaxNumber, "Score for winning the run."},
    {"tierScorePercent", slot<&P::tierScorePercent>, 0, 100,
     "Score added by each difficulty tier, in percent."},

});

} // namespace

std::span<const ParamSpec> combatParams() {
    return kCombat;
}

std::span<const ParamSpec> economyParams() {
    return kEconomy;
}

} // namespace es::spire
