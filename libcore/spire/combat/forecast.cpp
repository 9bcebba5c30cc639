#include "spire/combat/forecast.hpp"

namespace es::spire {

Forecast forecast(const Fight& fight) {
    Fight copy = fight;
    copy.seed(Rng(0));
    std::vector<Event> events;
    apply(copy, Command::of(Command::Kind::EndTurn), &events);
    events.erase(std::ranges::find(events, Event::Kind::TurnStarted, &Event::kind), events.end());

    Forecast result;
    std::array<Intent, kMaxEnemies + 1> landed{};
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Damaged && event.target == kPlayer) {
            result.hpLost += event.amount;
            if (Intent& hits = landed[event.source]; event.id == 1) {
                hits.damage = hits.hits++ == 0 ? event.amount + event.detail : hits.damage;
                hits.totalDamage += event.amount + event.detail;
            }
        }
    }
    for (Seat seat = enemySeat(0); seat < fight.fighters.size(); ++seat) {
        if (!fight.fighters[seat].alive()) {
            continue;
        }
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

} // namespace es::spire
