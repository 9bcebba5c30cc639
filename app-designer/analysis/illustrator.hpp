// Draws the charts of a telemetry report.
#pragma once

#include "analysis/filter_bar.hpp"
#include "charts/chart.hpp"
#include "services/telemetry/reports.hpp"

namespace es::designer {

/// A report on one set of runs.
struct Finding {
    Cohort cohort;
    services::Table table;
};

/// Gets a finding, and the number of a row in it.
using RunLister = std::function<void(const Finding&, std::size_t)>;

/// The first of `findings` is drawn, and a second one over it where rates are shown.
QList<Chart*> chartsOf(Desk& desk, const services::TelemetryReport& report, const QList<Finding>& findings,
                       const RunLister& listRuns);

/// What a row is about, such as "Anchor, Valerii".
QString subjectOf(const Desk& desk, const services::TelemetryReport& report, const services::Table& table,
                  std::size_t row);

} // namespace es::designer
