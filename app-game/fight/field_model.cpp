#include "fight/field_model.hpp"

#include "spire/combat/forecast.hpp"

namespace es::game {

using namespace spire;

FieldModel::FieldModel() {
    QList<FighterModel*> shown;
    for (const Seat seat : Seats{kConstructSeats}) {
        shown.append(&fighters_[seat]);
    }
    constructs_.assign(shown);
}

void FieldModel::clear() {
    hasConstructs_ = false;
    enemies_.clear();
}

void FieldModel::seatEnemies(int count) {
    QList<FighterModel*> shown;
    for (int enemy = 0; enemy < count; ++enemy) {
        shown.append(&fighters_[enemySeat(enemy)]);
    }
    enemies_.assign(shown);
}

void FieldModel::update(const Fight& fight) {
    const Content& content = *fight.content;
    const Forecast ahead = fight.outcome == Outcome::Open ? forecast(fight) : Forecast();
    for (Seat seat = kPlayer; seat < kSeats; ++seat) {
        if ((fight.seats().bits >> seat & 1U) == 0) {
            fighters_[seat].vacate();
        } else {
            fighters_[seat].update(fight, seat, isEnemy(seat) ? ahead.intents[seat] : Intent());
        }
    }
    tier_ = qt(termOf(fight.around.tier).id);
    livingEnemies_ = std::popcount(fight.livingEnemies);
    hasConstructs_ = hasConstructs_ || (fight.livingAllies & kConstructSeats) != 0;
    incoming_ = ahead.incoming;
    hpAtRisk_ = ahead.hpLost;
    leastHpAtRisk_ = ahead.leastHpLost;
    wardHpAtRisk_ = ahead.wardHpLost;
    const auto& protection = content.encounters[fight.around.encounter].protection;
    wardTask_ = protection ? tr("Hold through turn %1").arg(fight.wardTurns) : QString();
    wardNotes_ =
        protection ? noteOf(tr("Protection Rift"), qt(protectionText(content, *protection))) : QString();
    Q_EMIT changed();
    seatEnemies(fight.enemyCount);
}

void FieldModel::take(const Fight& fight, const Cue& cue, bool onTime) {
    if (cue.kind == "arrive") {
        fighters_[cue.seat].update(fight, cue.seat, {});
        fighters_[cue.seat].restore();
        hasConstructs_ = hasConstructs_ || !isEnemy(cue.seat);
        livingEnemies_ += isEnemy(cue.seat) ? 1 : 0;
        Q_EMIT changed();
        seatEnemies(std::max(enemies_.rowCount(), isEnemy(cue.seat) ? cue.seat : 0));
    }
    fighters_[cue.seat].take(cue, onTime);
}

} // namespace es::game
