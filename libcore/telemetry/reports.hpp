// The rows of the telemetry reports, and the rates that follow from them.
#pragma once

#include "base/stats.hpp"

#include <string>

namespace es::telemetry {

/// Runs that have ended.
struct Outcomes {
    std::int64_t wins = 0;
    std::int64_t losses = 0;
    std::int64_t abandoned = 0;
    std::int64_t floors = 0;

    [[nodiscard]] std::int64_t runs() const { return wins + losses + abandoned; }
    /// An abandoned run is neither a win nor a loss.
    [[nodiscard]] Rate winRate() const;
    [[nodiscard]] double meanFloor() const;
    Outcomes& operator+=(const Outcomes& other);
};

struct SnapshotRow {
    int version = 0;
    Outcomes outcomes;
};

struct DeathRow {
    std::string encounterId;
    std::int64_t deaths = 0;
    std::int64_t fights = 0;
    std::int64_t hpLost = 0;

    [[nodiscard]] double meanHpLost() const;
};

} // namespace es::telemetry
