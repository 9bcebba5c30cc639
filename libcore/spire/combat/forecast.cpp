#include "spire/combat/forecast.hpp"

#include <utility>

namespace es::spire {

namespace {

constexpr int kTries = 24;

Forecast tryOnce(const Fight& fight, const Rng& rng) {
    Fight copy = fight;
    copy.conceal(rng);
    std::vector<Event> events;
    apply(copy, Command::of(Command::Kind::EndTurn), &events);
    events.erase(std::ranges::find(events, Event::Kind::TurnStarted, &Event::kind), events.end());

    Forecast result;
    std::array<Intent, kSeats> landed{};
    int soaked = 0; // A construct's share of a hit is told just before the hero's.
    for (const Event& event : events) {
        if (event.kind != Event::Kind::Damaged || isEnemy(event.target)) {
            continue;
        }
        result.hpLost += event.target == kPlayer ? event.amount : 0;
        result.wardHpLost += event.target == kWard ? event.amount : 0;
        if (event.id == 1 && event.target != kPlayer && event.target != kWard) {
            soaked = event.amount;
        } else if (Intent& hits = landed[event.source]; event.id == 1) {
            const int damage = event.amount + event.detail + std::exchange(soaked, 0);
            hits.damage = hits.hits++ == 0 ? damage : hits.damage;
            hits.totalDamage += damage;
        }
    }
    for (const Seat seat : Seats{fight.livingEnemies}) {
        Intent& intent = result.intents[seat] = readIntent(fight, seat);
        // A death cuts hits short, and then what was announced says more than what landed.
        if (copy.player().alive() && landed[seat].hits >= intent.hits) {
            intent.damage = landed[seat].damage;
            intent.hits = landed[seat].hits;
            intent.totalDamage = landed[seat].totalDamage;
        }
        result.incoming += intent.frozen ? 0 : intent.totalDamage;
    }
    return result;
}

} // namespace

std::string Forecast::lossText() const {
    return (leastHpLost < hpLost ? std::to_string(leastHpLost) + " to " : "") + std::to_string(hpLost);
}

Forecast forecast(const Fight& fight) {
    Forecast worst = tryOnce(fight, Rng(0));
    int least = worst.hpLost;
    for (int i = 1; i < kTries; ++i) {
        const Forecast other = tryOnce(fight, Rng(i));
        least = std::min(least, other.hpLost);
        if (std::pair(other.hpLost, other.wardHpLost) > std::pair(worst.hpLost, worst.wardHpLost)) {
            worst = other;
        }
    }
    worst.leastHpLost = least;
    return worst;
}

} // namespace es::spire
