#include "charts/plots.hpp"

#include "charts/axes.hpp"
#include "widgets.hpp"

#include <qcustomplot.h>

#include <ranges>

namespace es::designer {
namespace {

constexpr double kBarWidth = 0.64;
/// With fewer categories than this, bars keep their width and do not swell.
constexpr int kFewestSlots = 4;

/// Under the drawing, where it hides nothing.
void showLegend(QCustomPlot& plot, const QList<Layer>& layers) {
    plot.legend->setVisible(layers.size() > 1);
    if (layers.size() < 2) {
        return;
    }
    for (int i = 0; i < plot.plottableCount(); ++i) {
        if (QCPAbstractPlottable* drawn = plot.plottable(i);
            !std::ranges::contains(layers, drawn->name(), &Layer::name)) {
            drawn->removeFromLegend();
        }
    }
    const int row = plot.plotLayout()->rowCount();
    plot.plotLayout()->addElement(row, 0, plot.legend);
    plot.plotLayout()->setRowStretchFactor(row, 0.001);
    plot.legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    plot.legend->setBrush(Qt::NoBrush);
    plot.legend->setMargins({40, 0, 0, 4});
}

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QCPErrorBars* addErrorBars(QCPGraph& dots, const QColor& colour) {
    auto* bars = new QCPErrorBars(dots.keyAxis(), dots.valueAxis()); // The plot takes it over.
    bars->setDataPlottable(&dots);
    bars->setPen(QPen(faded(colour, 150), 1.5));
    bars->setSymbolGap(0);
    bars->setWhiskerWidth(0);
    return bars;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto part = [&](int (QColor::*channel)() const) {
        return qRound(std::lerp((from.*channel)(), (to.*channel)(), share));
    };
    return {part(&QColor::red), part(&QColor::green), part(&QColor::blue)};
}

} // namespace

QColor colourOfChange(const Rate& change) {
    return change.low > 0 ? kGood : (change.high < 0 ? kBad : kMuted);
}

void drawCurves(Chart& chart, const QList<Layer>& layers, Scale scale) {
    QCustomPlot& plot = chart.plot();
    QList<Point> points;
    for (const Layer& layer : layers) {
        QCPGraph* low = plot.addGraph();
        QCPGraph* high = plot.addGraph();
        QCPGraph* line = plot.addGraph();
        low->setPen(Qt::NoPen);
        high->setPen(Qt::NoPen);
        high->setBrush(faded(layer.colour, 60));
        high->setChannelFillGraph(low);
        line->setPen(QPen(layer.colour, 2));
        line->setName(layer.name);
        line->setScatterStyle({QCPScatterStyle::ssDisc, scale == Scale::Rate ? 5.0 : 3.0});
        for (const Point& point : layer.points) {
            low->addData(point.x, 100 * point.value.low);
            high->addData(point.x, 100 * point.value.high);
            line->addData(point.x, 100 * point.value.value);
            chart.addMark({QPointF(point.x, 100 * point.value.low), QPointF(point.x, 100 * point.value.high)},
                          point.mark);
        }
        if (layer.points.size() == 1) {
            // A band needs two points.
            const Rate& only = layer.points.front().value;
            addErrorBars(*line, layer.colour)
                ->addData(100 * (only.value - only.low), 100 * (only.high - only.value));
        }
        points.append(layer.points);
    }
    const double last = points.isEmpty() ? 1'000 : std::max(std::ranges::max(points, {}, &Point::x).x, 1.0);
    plot.xAxis->setRange(-0.015 * last, 1.02 * last);
    if (scale == Scale::Rate) {
        countInWholes(plot.xAxis);
        spanRates(plot.yAxis, points);
    } else {
        // The first rounds are so wide that they would flatten the rest.
        spanChanges(plot.yAxis, std::span(points).subspan(std::min<std::size_t>(points.size() / 4, 4)));
        plot.xAxis->ticker()->setTickCount(3);
        plot.yAxis->ticker()->setTickCount(3);
    }
    showLegend(plot, layers);
    chart.finish();
}

void drawCurve(Chart& chart, const QList<Point>& points, Scale scale) {
    drawCurves(chart, {{{}, kAccent, points}}, scale);
}

void drawIntervals(Chart& chart, const QStringList& names, const QList<Layer>& layers, Scale scale,
                   qsizetype shown) {
    constexpr double kLayerGap = 0.3;
    QCustomPlot& plot = chart.plot();
    QList<Point> points;
    double shift = -kLayerGap * static_cast<double>(layers.size() - 1) / 2;
    for (const Layer& layer : layers) {
        std::map<QRgb, std::pair<QCPGraph*, QCPErrorBars*>> byColour;
        for (const Point& point : layer.points) {
            const QColor colour = layer.colour.isValid() ? layer.colour : colourOfChange(point.value);
            auto& [dots, bars] = byColour[colour.rgb()];
            if (dots == nullptr) {
                dots = plot.addGraph(plot.yAxis, plot.xAxis);
                dots->setName(layer.name);
                dots->setLineStyle(QCPGraph::lsNone);
                dots->setAdaptiveSampling(false);
                dots->setScatterStyle(
                    {QCPScatterStyle::ssDisc, colour, std::min(names.size(), shown) > 60 ? 3.0 : 7.0});
                bars = addErrorBars(*dots, colour);
            }
            const double place = point.x + shift;
            dots->addData(place, 100 * point.value.value);
            bars->addData(100 * (point.value.value - point.value.low),
                          100 * (point.value.high - point.value.value));
            chart.addMark({QPointF(100 * point.value.low, place), QPointF(100 * point.value.high, place)},
                          point.mark);
        }
        points.append(layer.points);
        shift += kLayerGap;
    }
    nameCategories(plot.yAxis, names,
                   std::max<double>(static_cast<double>(std::min(names.size(), shown)), kFewestSlots));
    // The scale follows the lines that are in view.
    const auto fit = [axis = plot.xAxis, keys = plot.yAxis, points, scale] {
        const std::vector<Point> seen(std::from_range, points | std::views::filter([&](const Point& point) {
                                                           return keys->range().contains(point.x);
                                                       }));
        scale == Scale::Rate ? spanRates(axis, seen) : spanChanges(axis, seen);
    };
    fit();
    if (plot.graphCount() > 0 && names.size() > shown) {
        QObject::connect(plot.yAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), plot.graph(0), fit);
    }
    showLegend(plot, layers);
    chart.finish();
}

void drawChanges(Chart& chart, const QList<Point>& points) {
    QStringList names;
    Layer layer{.points = points};
    for (Point& point : layer.points) {
        point.x = static_cast<double>(names.size());
        names.append(point.name);
    }
    drawIntervals(chart, names, {layer}, Scale::Change, names.size());
}

void drawValues(Chart& chart, const QList<Point>& points, double barWidth) {
    QCustomPlot& plot = chart.plot();
    QList<double> keys;
    QList<double> values;
    for (const Point& point : points) {
        keys.append(point.x);
        values.append(point.value.value);
        chart.addMark({QPointF(point.x - barWidth / 2, barWidth > 0 ? 0 : values.back()),
                       QPointF(point.x + barWidth / 2, values.back())},
                      point.mark);
    }
    if (barWidth > 0) {
        auto* bars = new QCPBars(plot.xAxis, plot.yAxis); // The plot takes it over.
        bars->setWidth(barWidth);
        bars->setPen(Qt::NoPen);
        bars->setBrush(kAccent);
        bars->setData(keys, values);
        countInWholes(plot.yAxis);
    } else {
        QCPGraph* dots = plot.addGraph();
        dots->setLineStyle(QCPGraph::lsNone);
        dots->setScatterStyle({QCPScatterStyle::ssDisc, kAccent, 6});
        dots->setData(keys, values);
    }
    plot.rescaleAxes();
    plot.xAxis->scaleRange(1.06);
    const QCPRange range = plot.yAxis->range().expanded(0);
    plot.yAxis->setRange(1.08 * range.lower, 1.08 * range.upper);
    chart.finish();
}

void spanDays(Chart& chart, double first, double last, const QList<Point>& marked) {
    QCustomPlot& plot = chart.plot();
    countInDays(plot.xAxis);
    const double margin = std::max({0.03 * (last - first), (kFewestSlots - (last - first)) / 2, 0.6});
    // This is the new view, so the old one must not limit it.
    const QSignalBlocker quiet(plot.xAxis);
    plot.xAxis->setRange(first - margin, last + margin);
    for (const Point& point : marked) {
        auto* line = new QCPItemStraightLine(&plot);
        line->point1->setCoords(point.x, 0);
        line->point2->setCoords(point.x, 1);
        line->setPen(QPen(kChanged, 1, Qt::DashLine));
        auto* label = new QCPItemText(&plot);
        label->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        label->position->setCoords(point.x, 0);
        label->setPositionAlignment(Qt::AlignTop | Qt::AlignLeft);
        label->setPadding({3, 0, 0, 0});
        label->setFont(plot.xAxis->tickLabelFont());
        label->setColor(kChanged);
        label->setText(point.name);
    }
    chart.finish();
}

void drawCounts(Chart& chart, const QStringList& categories, const QList<Series>& stacks, bool sideways,
                const QList<Mark>& marks, int shown) {
    QCustomPlot& plot = chart.plot();
    QCPAxis* keys = sideways ? plot.yAxis : plot.xAxis;
    QCPAxis* values = sideways ? plot.xAxis : plot.yAxis;
    QList<double> totals(categories.size());
    QCPBars* below = nullptr;
    for (const Series& stack : stacks) {
        auto* bars = new QCPBars(keys, values); // The plot takes it over.
        bars->setWidth(kBarWidth);
        bars->setPen(Qt::NoPen);
        bars->setBrush(stack.colour);
        bars->setName(stack.name);
        bars->setStackingGap(0);
        bars->moveAbove(std::exchange(below, bars));
        for (int i = 0; i < categories.size(); ++i) {
            bars->addData(i, stack.values[i]);
            totals[i] += stack.values[i];
        }
    }
    for (int i = 0; i < marks.size(); ++i) {
        const double side = i - kBarWidth / 2;
        chart.addMark(sideways ? QRectF(0, side, totals[i], kBarWidth)
                               : QRectF(side, 0, kBarWidth, totals[i]),
                      marks[i]);
    }
    nameCategories(keys, categories,
                   std::clamp<double>(static_cast<double>(categories.size()), kFewestSlots, shown));
    countInWholes(values);
    totals.append(0);
    const auto [least, most] = std::ranges::minmax(totals);
    values->setRange(1.08 * least, (most > least ? most : 1) * (sideways ? 1.08 : 1.35));
    if (most - least < kFewestSlots &&
        std::ranges::any_of(totals, [](double total) { return total != std::round(total); })) {
        values->setTicker(QSharedPointer<QCPAxisTicker>::create());
    }
    plot.legend->setVisible(stacks.size() > 1);
    chart.finish();
}

void drawHeat(Chart& chart, const QList<HeatCell>& cells) {
    QCustomPlot& plot = chart.plot();
    QStringList rows;
    QStringList columns;
    double middle = 0;
    for (const HeatCell& cell : cells) {
        rows.append(cell.row);
        columns.append(cell.column);
        middle += cell.rate / static_cast<double>(cells.size());
    }
    for (QStringList* names : {&rows, &columns}) {
        names->removeDuplicates();
        names->sort();
    }
    // A fixed reach, so that chance alone does not paint strong colours.
    constexpr double kFullColour = 0.15;
    for (const HeatCell& cell : cells) {
        const QPointF place(static_cast<double>(columns.indexOf(cell.column)),
                            static_cast<double>(rows.indexOf(cell.row)));
        const QRectF area(place - QPointF(0.48, 0.46), place + QPointF(0.48, 0.46));
        auto* tile = new QCPItemRect(&plot);
        tile->topLeft->setCoords(area.topLeft());
        tile->bottomRight->setCoords(area.bottomRight());
        tile->setPen(Qt::NoPen);
        tile->setBrush(blend(QColor(0x2b3147), cell.rate < middle ? QColor(0x2565b8) : QColor(0xb85f1d),
                             std::min(std::abs(cell.rate - middle) / kFullColour, 1.0)));
        auto* figure = new QCPItemText(&plot);
        figure->setText(percent(cell.rate));
        figure->setFont(plot.xAxis->tickLabelFont());
        figure->setColor(chart.palette().text().color());
        figure->position->setCoords(place);
        chart.addMark(area, cell.mark);
    }
    nameCategories(plot.xAxis, columns, std::max<double>(static_cast<double>(columns.size()), 1));
    nameCategories(plot.yAxis, rows, std::max<double>(static_cast<double>(rows.size()), 1));
    plot.axisRect()->setRangeZoom(Qt::Horizontal | Qt::Vertical);
    plot.axisRect()->setRangeDrag(Qt::Horizontal | Qt::Vertical);
    chart.finish();
}

} // namespace es::designer
