#include "telemetry/reports.hpp"

namespace es::telemetry {

Rate Outcomes::winRate() const {
    return wilson(wins, wins + losses);
}

double Outcomes::meanFloor() const {
    return mean(floors, runs());
}

Outcomes& Outcomes::operator+=(const Outcomes& other) {
    wins += other.wins;
    losses += other.losses;
    abandoned += other.abandoned;
    floors += other.floors;
    return *this;
}

double DeathRow::meanHpLost() const {
    return mean(hpLost, fights);
}

} // namespace es::telemetry
