#include "spire/model/content.hpp"

namespace es::spire {

std::uint32_t Content::addedKeywords(Card card) {
    std::uint32_t keywords = card.marks & (bit(Mark::Anomaly) | bit(Mark::Echo));
    keywords |= card.has(Splice::Retain) || card.has(Mark::Retained) ? bit(Keyword::Retain) : 0;
    keywords |= card.has(Splice::Exhaust) ? bit(Keyword::Exhaust) : 0;
    return keywords;
}

bool Content::matches(Card card, Filter filter) const {
    const CardDef& def = cards[card.def];
    switch (filter) {
    case Filter::Any: return true;
    case Filter::Clutter: return def.type > CardType::Power;
    case Filter::Anomaly: return has(card, Keyword::Anomaly);
    case Filter::Echo: return has(card, Keyword::Echo);
    case Filter::Overload: return def.has(Keyword::Overload);
    case Filter::Exhaust: return has(card, Keyword::Exhaust);
    case Filter::Free: return def.cost <= card.discount && !def.xCost && !def.has(Keyword::Unplayable);
    default: return ordinal(filter) == ordinal(def.type);
    }
}

std::optional<Card> Content::mutated(Card card) const {
    const CardDef& def = cards[card.def];
    if (has(card, Keyword::Anomaly)) {
        return std::nullopt;
    }
    if (def.anomaly) {
        card.def = *def.anomaly;
        return card;
    }
    if (def.type > CardType::Power || def.has(Keyword::Unplayable) ||
        (!def.hitsOrBlocks() && def.cost <= card.discount)) {
        return std::nullopt;
    }
    card.marks |= bit(Mark::Anomaly);
    card.cheapen(def.hitsOrBlocks() ? 0 : 1);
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
