#include "spire/run/loot.hpp"

namespace es::spire {
namespace {

bool onOffer(const Run& run, bool relic, Index id) {
    return std::ranges::any_of(run.offers,
                               [&](const Offer& offer) { return offer.relic == relic && offer.id == id; });
}

/// Tries `rarity`, then each lower one, then the higher ones.
template <class Draw>
std::optional<Index> withFallback(Rarity rarity, Draw draw) {
    for (int step = 0; step < kOfferedRarities; ++step) {
        const int tried = step <= ordinal(rarity) ? ordinal(rarity) - step : step;
        if (const std::optional<Index> drawn = draw(static_cast<Rarity>(tried))) {
            return drawn;
        }
    }
    return std::nullopt;
}

} // namespace

Rarity rollRarity(const Params& params, Tier tier, Rng& rng) {
    const int rare = tier == Tier::Elite ? params.eliteRarePercent : params.rarePercent;
    const int roll = rng.below(100);
    if (tier == Tier::Boss || roll < rare) {
        return Rarity::Rare;
    }
    return roll < rare + params.uncommonPercent ? Rarity::Uncommon : Rarity::Common;
}

std::optional<Index> drawCard(const Run& run, Rarity rarity, Rng& rng) {
    return withFallback(rarity, [&](Rarity tried) -> std::optional<Index> {
        const std::vector<Index>& pool = run.pairing().cardPools[ordinal(tried)];
        const auto offered = [&](Index card) { return onOffer(run, false, card); };
        if (std::ranges::all_of(pool, offered)) {
            return std::nullopt;
        }
        for (;;) {
            if (const Index card = pool[rng.below(static_cast<int>(pool.size()))]; !offered(card)) {
                return card;
            }
        }
    });
}

std::optional<Index> drawRelic(const Run& run, Rarity rarity, Rng& rng) {
    const std::vector<RelicDef>& relics = run.content->relics;
    const Index heroClass = run.pairing().classId;
    return withFallback(rarity, [&](Rarity tried) -> std::optional<Index> {
        const int picked = rng.weighted(static_cast<int>(relics.size()), [&](int i) {
            const auto id = static_cast<Index>(i);
            const bool eligible =
                relics[i].rarity == tried && relics[i].classId.value_or(heroClass) == heroClass;
            return eligible && !run.relics.contains(id) && !onOffer(run, true, id) ? 1 : 0;
        });
        return picked < 0 ? std::nullopt : std::optional(static_cast<Index>(picked));
    });
}

} // namespace es::spire
