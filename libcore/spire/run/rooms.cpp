// The rooms that hold no fight.
#include "spire/run/journey.hpp"
#include "spire/run/loot.hpp"

namespace es::spire {

void Journey::offerCards(int count, Rarity rarity) {
    for (count = std::min(count, kMaxRewardCards - run.offers.size()); count > 0; --count) {
        if (const auto card = drawCard(run, rarity, rng_)) {
            run.offers.push(
                {.id = *card, .price = content.params.cardPrice[ordinal(content.cards[*card].rarity)]});
        }
    }
}

[[gnu::flatten]] void Journey::offerCards(int count, Tier tier) {
    for (; count > 0; --count) {
        offerCards(1, rollRarity(run, tier, rng_));
    }
}

void Journey::offerRelics(int count, std::optional<Rarity> rarity) {
    for (; count > 0; --count) {
        if (const auto relic = drawRelic(run, rarity ? *rarity : rollRarity(run, Tier::Elite, rng_), rng_)) {
            const int price = rarity ? 0 : content.params.relicPrice[ordinal(content.relics[*relic].rarity)];
            run.offers.push({.ware = Ware::Relic, .id = *relic, .price = price});
        }
    }
}

bool Journey::enterEvent(const Pool& pool) {
    run.event = pickFresh(pool, run.recentEvents, run.stream("event"),
                          [&](Index i) { return holds(content.events[i].requirement, run); });
    run.room = run.event ? Room::Event : run.room;
    return run.event.has_value();
}

void Journey::enterShop() {
    run.room = Room::Shop;
    run.favours[ordinal(Favour::Remove)] = 1;
    run.favours[ordinal(Favour::Splice)] = run.favours[ordinal(Favour::Sell)] = kMaxNumber;
    rng_ = run.stream("shop");
    offerCards(content.params.shopCards, Tier::Elite);
    offerRelics(content.params.shopRelics, std::nullopt);
    for (int left = content.params.shopTonics; left > 0; --left) {
        if (const auto tonic = drawTonic(run, rng_)) {
            run.offers.push({.ware = Ware::Tonic,
                             .id = *tonic,
                             .price = content.params.tonicPrice[ordinal(content.tonics[*tonic].rarity)]});
        }
    }
}

void Journey::enterTreasure() {
    run.room = Room::Treasure;
    run.goldFound = foundGold(content.params.treasureGold);
    gainGold(run.goldFound);
    rng_ = run.stream("treasure");
    offerRelics(content.params.treasureRelics, std::nullopt);
}

bool Journey::enterHoard() {
    rng_ = run.stream("hoard");
    offerRelics(content.params.bossRelics, Rarity::Boss);
    run.room = run.offers.empty() ? run.room : Room::Treasure;
    return !run.offers.empty();
}

void Journey::take(int offer) {
    run.offers[offer].taken = true;
    const Offer taken = run.offers[offer];
    rng_ = run.stream("pickup").fork("offer", offer + kMaxOffers * ordinal(taken.ware));
    // The price is settled first, and told last: what answers a payment could take the ware's place.
    const int price = run.priceOf(taken);
    gainGold(-price);
    switch (taken.ware) {
    case Ware::Card: gainCard({taken.id}); break;
    case Ware::Relic: gainRelic(taken.id); break;
    case Ware::Tonic: gainTonic(taken.id); break;
    case Ware::Quest: startQuest(taken.id, taken.goal); break;
    }
    tellPayment(price);
    if (run.room == Room::Event) {
        run.offers.clear();
    } else if (run.room != Room::Shop && taken.ware != Ware::Tonic) {
        leave();
    }
}

void Journey::pass() {
    if (run.room == Room::Reward && std::ranges::contains(run.offers, Ware::Card, &Offer::ware)) {
        rng_ = run.stream("skip");
        raise({RunHook::RewardSkipped});
    }
    leave();
}

void Journey::rest() {
    heal(run.restHealing());
    rng_ = run.stream("rest");
    raise({RunHook::Rested});
    leave();
}

void Journey::decide(int choice) {
    const std::vector<EventOutcome>& outcomes = content.events[run.event.value()].choices[choice].outcomes;
    rng_ = run.stream("outcome");
    run.eventChoice = choice;
    run.eventOutcome =
        rng_.weighted(static_cast<int>(outcomes.size()), [&](int i) { return outcomes[i].weight; });
    // First, so that a quest which the event starts does not count it.
    raise({RunHook::EventDecided});
    resolve(outcomes[run.eventOutcome].effects);
}

} // namespace es::spire
