#include "spire/combat/forecast.hpp"

#include <utility>

namespace es::spire {

namespace {

/// How many tries a turn gets, unless it is so eventful that they would pass kForecastEvents in all.
constexpr int kQuietTries = 128;
constexpr int kChancyTries = 1'024;
constexpr int kFewestTries = 8;
constexpr int kForecastEvents = 32'000;

/// Ends the turn on `copy` with the dice and the draw order of try number `attempt`.
void endTurnOn(Fight& copy, const Fight& concealed, int attempt, Sink sink) {
    copy.assign(concealed);
    copy.reroll(Rng(attempt));
    apply(copy, Command::of(Command::Kind::EndTurn), sink);
}

Forecast forecastFrom(const Fight& fight, const Fight& after, std::span<const Event> events) {
    Forecast result{.hpLost = after.hpLost - fight.hpLost};
    std::array<Intent, kSeats> landed{};
    int soaked = 0; // A construct's share of a hit is told just before the hero's.
    for (const Event& event : events) {
        if (event.kind != Event::Kind::Damaged || isEnemy(event.target)) {
            continue;
        }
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
        if (after.player().alive() && landed[seat].hits >= intent.hits) {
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
    Fight concealed = fight;
    concealed.conceal(Rng(0));
    Fight copy = concealed;
    const auto harm = [&] {
        return std::pair(copy.hpLost - fight.hpLost, fight.lives(kWard) ? -copy.fighters[kWard].hp : 0);
    };
    std::vector<Event> events;
    endTurnOn(copy, concealed, 0, &events);
    const int affordable = std::max(kForecastEvents / (static_cast<int>(events.size()) + 1), kFewestTries);

    auto least = harm();
    auto most = least;
    int worst = 0;
    for (int i = 1; i < std::min(least == most ? kQuietTries : kChancyTries, affordable); ++i) {
        endTurnOn(copy, concealed, i, nullptr);
        least = std::min(least, harm());
        if (harm() > most) {
            most = harm();
            worst = i;
        }
    }
    events.clear();
    endTurnOn(copy, concealed, worst, &events);
    Forecast result = forecastFrom(concealed, copy, events);
    result.leastHpLost = least.first;
    return result;
}

} // namespace es::spire
