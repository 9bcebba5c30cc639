#include "spire/model/content.hpp"

#include <utility>

namespace es::spire {

[[gnu::noinline]] std::uint32_t Content::filtersOf(Card card) const {
    const CardDef& def = cards[card.def];
    const std::uint32_t keywords = keywordsOf(card);
    const auto by = [&](Keyword keyword, Filter filter) {
        return (keywords >> ordinal(keyword) & 1U) << ordinal(filter);
    };
    const bool free =
        std::cmp_less_equal(def.cost, card.discount) && !def.xCost && !def.has(Keyword::Unplayable);
    return bit(Filter::Any) | bit(def.type) | (def.type > CardType::Power ? bit(Filter::Clutter) : 0) |
           by(Keyword::Anomaly, Filter::Anomaly) | by(Keyword::Echo, Filter::Echo) |
           by(Keyword::Overload, Filter::Overload) | by(Keyword::Exhaust, Filter::Exhaust) |
           (free ? bit(Filter::Free) : 0);
}

Card Content::mutated(Card card) const {
    const CardDef& def = cards[card.def];
    if (def.anomaly) {
        card.def = *def.anomaly;
    } else {
        card.marks |= bit(Mark::Anomaly);
        card.cheapen(def.hitsOrBlocks() ? 0 : 1);
    }
    return card;
}

int Content::fullCharge(Index classId) const {
    const std::vector<Index>& own = classes[classId].abilities;
    return own.empty() ? 0 : abilities[own.back()].charge;
}

std::optional<int> Content::findPairing(Index classId, Index factionId) const {
    const auto found = std::ranges::find_if(pairings, [&](const Pairing& pairing) {
        return pairing.classId == classId && pairing.factionId == factionId;
    });
    return found == pairings.end() ? std::nullopt : std::optional(static_cast<int>(found - pairings.begin()));
}

} // namespace es::spire
