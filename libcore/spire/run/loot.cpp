#include "spire/run/loot.hpp"

namespace es::spire {
namespace {

bool onOffer(const Run& run, Ware ware, Index id) {
    return std::ranges::any_of(run.offers,
                               [&](const Offer& offer) { return offer.ware == ware && offer.id == id; });
}

template <class Barred>
std::optional<Index> drawFrom(const std::vector<Index>& pool, Rng& rng, Barred barred) {
    const int picked = rng.among(static_cast<int>(pool.size()), [&](int i) { return !barred(pool[i]); });
    return picked < 0 ? std::nullopt : std::optional(pool[picked]);
}

/// Tries `rarity`, then each lower one, then the higher ones.
template <class Barred>
std::optional<Index> withFallback(std::span<const std::vector<Index>> pools, Rarity rarity, Rng& rng,
                                  Barred barred) {
    for (int step = 0; step < kOfferedRarities; ++step) {
        const int tried = step <= ordinal(rarity) ? ordinal(rarity) - step : step;
        if (const std::optional<Index> drawn = drawFrom(pools[tried], rng, barred)) {
            return drawn;
        }
    }
    return std::nullopt;
}

} // namespace

Rarity rollRarity(const Run& run, Tier tier, Rng& rng) {
    const Params& params = run.content->params;
    const int rare = std::max((tier == Tier::Elite ? params.eliteRarePercent : params.rarePercent) +
                                  run.stat(RunStat::RarePercent),
                              0);
    const int roll = rng.below(100);
    if (tier == Tier::Boss || roll < rare) {
        return Rarity::Rare;
    }
    return roll < rare + params.uncommonPercent ? Rarity::Uncommon : Rarity::Common;
}

std::optional<Index> drawCard(const Run& run, Rarity rarity, Rng& rng, std::optional<Index> except) {
    return withFallback(run.pairing().cardPools, rarity, rng,
                        [&](Index card) { return card == except || onOffer(run, Ware::Card, card); });
}

std::optional<Index> drawRelic(const Run& run, Rarity rarity, Rng& rng) {
    const auto& pools = run.pairing().relicPools;
    const auto barred = [&](Index relic) {
        return run.relics.contains(relic) || onOffer(run, Ware::Relic, relic);
    };
    return rarity == Rarity::Boss ? drawFrom(pools[ordinal(rarity)], rng, barred)
                                  : withFallback(pools, rarity, rng, barred);
}

std::optional<Index> drawTonic(const Run& run, Rng& rng) {
    return withFallback(run.content->tonicPools, rollRarity(run, Tier::Elite, rng), rng,
                        [&](Index tonic) { return onOffer(run, Ware::Tonic, tonic); });
}

} // namespace es::spire
