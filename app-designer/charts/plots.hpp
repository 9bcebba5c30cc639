// The kinds of drawing that charts hold. Rates are given as shares of 1, and drawn as percentages.
#pragma once

#include "base/stats.hpp"
#include "charts/chart.hpp"

namespace es::designer {

struct Point {
    QString name;
    double x = 0;
    Rate value;
    Mark mark;
};

struct Series {
    QString name;
    QColor colour;
    QList<double> values;
};

struct HeatCell {
    QString row;
    QString column;
    double rate = 0;
    Mark mark;
};

/// A rate, from 0 up, or a change in one, round 0.
enum class Scale : std::uint8_t { Rate, Change };

/// Green or red if its interval leaves 0 out.
QColor colourOfChange(const Rate& change);

/// A line over `x`, within the band of its intervals.
void drawCurve(Chart& chart, const QList<Point>& points, Scale scale);
/// A named line for each change, the first at the top, with its interval.
void drawChanges(Chart& chart, const QList<Point>& points);
/// Counts for each category, stacked. Sideways, the first category is at the top.
void drawCounts(Chart& chart, const QStringList& categories, const QList<Series>& stacks, bool sideways,
                const QList<Mark>& marks);
/// Blue below the mean of the cells and orange above it, with each figure written out.
void drawHeat(Chart& chart, const QList<HeatCell>& cells);

} // namespace es::designer
