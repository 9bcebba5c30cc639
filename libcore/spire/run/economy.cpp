// Prices, healing and capacities, with what relics and the difficulty do to them.
#include "spire/run/run.hpp"

namespace es::spire {
namespace {

int inShop(const Run& run, int price) {
    if (run.room != Room::Shop) {
        return 0;
    }
    const std::int64_t asked = std::int64_t{price} * std::max(100 + run.stat(RunStat::PricePercent), 0) / 100;
    return static_cast<int>(std::min<std::int64_t>(asked, kMaxGold));
}

} // namespace

void Run::addStats(const RunStats& more) {
    std::ranges::transform(stats, more, stats.begin(),
                           [](int a, int b) { return std::clamp(a + b, -kMaxNumber, kMaxNumber); });
}

void Run::addPowersOf(const RelicDef& relic) {
    addStats(relic.runStats);
    for (const RunTrigger& trigger : relic.runTriggers) {
        relicHooks |= bit(trigger.on);
    }
}

int Run::tonicSlots() const {
    return std::clamp(content->params.tonicSlots + stat(RunStat::TonicSlots), 0, kMaxTonics);
}

int Run::restHealing() const {
    return maxHp * std::max(content->params.restHealPercent + stat(RunStat::RestPercent), 0) / 100;
}

int Run::priceOf(const Offer& offer) const {
    return inShop(*this, offer.price);
}

int Run::priceOf(Favour favour, Card card, Splice splice) const {
    const Params& params = content->params;
    switch (favour) {
    case Favour::Remove: return inShop(*this, params.removalPrice);
    case Favour::Splice: return inShop(*this, params.splicePrice[ordinal(splice)]);
    case Favour::Sell: {
        const CardDef& def = content->cards[card.def];
        return def.offered() ? -params.sellPrice[ordinal(def.rarity)] : 0;
    }
    default: return 0;
    }
}

} // namespace es::spire
