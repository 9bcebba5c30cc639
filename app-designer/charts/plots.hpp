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

/// One of several sets of points on the same axes. With a name it is in the legend.
struct Layer {
    QString name;
    QColor colour; ///< Without one, each point has that of its change.
    QList<Point> points;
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
void drawCurves(Chart& chart, const QList<Layer>& layers, Scale scale);
/// A line for each name, the first at the top, with each layer's value and interval; a point's `x` is the
/// number of its line. Past the first `shown`, they are a drag away.
void drawIntervals(Chart& chart, const QStringList& names, const QList<Layer>& layers, Scale scale,
                   qsizetype shown);
/// A named line for each change, the first at the top, with its interval.
void drawChanges(Chart& chart, const QList<Point>& points);
/// Counts for each category, stacked. Sideways, the first category is at the top. Past the first `shown`,
/// they are a drag away.
void drawCounts(Chart& chart, const QStringList& categories, const QList<Series>& stacks, bool sideways,
                const QList<Mark>& marks, int shown = 20);
/// Plain numbers over `x`, as bars of this width or, at 0, as dots.
void drawValues(Chart& chart, const QList<Point>& points, double barWidth);
/// For a drawing whose `x` counts days since 1970: shows them as dates, with a labelled line at each of
/// `marked`.
void spanDays(Chart& chart, double first, double last, const QList<Point>& marked);
/// Blue below the mean of the cells and orange above it, with each figure written out.
void drawHeat(Chart& chart, const QList<HeatCell>& cells);

} // namespace es::designer
