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
});

} // namespace

std::span<const ParamSpec> combatParams() {
    return kCombat;
}

std::span<const ParamSpec> economyParams() {
    return kEconomy;
}

} // namespace es::spire
