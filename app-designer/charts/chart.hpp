// The charts that the simulation and telemetry pages draw, on QCustomPlot.
#pragma once

#include "base/stats.hpp"

#include <QWidget>

class QCustomPlot;

namespace es::designer {

struct Series {
    QString name;
    QColor colour;
    QList<double> values;
};

struct RateBar {
    QString name;
    QColor colour;
    Rate rate;
};

/// Each `show` replaces what was drawn before.
class Chart : public QWidget {
    Q_OBJECT

public:
    Chart(const char* objectName, const QString& title, const QString& xLabel, const QString& yLabel);

    /// Percentages as bars, each with its interval.
    void showRates(const QList<RateBar>& bars);
    /// Percentages over 0, 1, 2 and so on.
    void showCurves(const QList<Series>& curves);
    /// Counts for each category, stacked. Sideways, the first category is at the top.
    void showCounts(const QStringList& categories, const QList<Series>& stacks, bool sideways);

private:
    void clear();

    QCustomPlot* plot_;
};

} // namespace es::designer
