// What cards and abilities cost, and whether the player can pay.
#include "spire/combat/action.hpp"

namespace es::spire {
namespace {

Refusal unmet(const Fight& fight, const Playable& def) {
    if (def.spends.stacks > 0 && fight.stacksOf(kPlayer, def.spends.status) < def.spends.stacks) {
        return Refusal::NoStacks;
    }
    return holds(def.requirement, fight, {}, kPlayer) ? Refusal::None : Refusal::Unmet;
}

} // namespace

int Fight::energyFloor(const CardDef& def) const {
    return def.has(Keyword::Overload)
               ? -std::clamp(content->params.overloadDebt + player().traits[Stat::OverloadDebt], 0,
                             kMaxNumber)
               : 0;
}

int Fight::costOf(Card card) const {
    const CardDef& def = defOf(card);
    if (def.xCost) {
        return std::max(energy - energyFloor(def), 0);
    }
    const Traits& traits = player().traits;
    const int ofType = def.type <= CardType::Power ? traits[costStat(def.type)] : 0;
    return std::clamp(def.cost - card.discount + traits[Stat::CardCost] + ofType, 0, kMaxNumber);
}

[[gnu::noinline, gnu::flatten]] Refusal Fight::obstacle(Card card) const {
    const CardDef& def = defOf(card);
    if (def.has(Keyword::Unplayable)) {
        return Refusal::Unplayable;
    }
    if (const int cost = costOf(card); cost > 0 && energy - cost < energyFloor(def)) {
        return Refusal::NoEnergy;
    }
    return unmet(*this, def);
}

[[gnu::noinline]] Bits Fight::checkEachCard() const {
    std::uint32_t places = 0;
    for (int i = 0; i < piles.hand.size(); ++i) {
        places |= affordable(piles.hand[i]) ? 1U << i : 0;
    }
    return {places & ~cancelledPlays};
}

[[gnu::noinline, gnu::flatten]] Refusal Fight::obstacle(const Ability& ability) const {
    const AbilityDef& def = content->abilities[ability.def];
    if (kit.charge < def.charge) {
        return Refusal::NoCharge;
    }
    if (ability.wait > 0) {
        return Refusal::NotReady;
    }
    return def.cost > 0 && energy < def.cost ? Refusal::NoEnergy : unmet(*this, def);
}

int Fight::findAbility(AbilityKind kind) const {
    int place = abilities.size() - 1;
    while (place >= 0 && content->abilities[abilities[place].def].kind != kind) {
        --place;
    }
    return place;
}

int Fight::fullCharge() const {
    const int place = findAbility(AbilityKind::Ultimate);
    return place < 0 ? 0 : content->abilities[abilities[place].def].charge;
}

} // namespace es::spire
