#include "charts/plots.hpp"

#include "widgets.hpp"

#include <qcustomplot.h>

namespace es::designer {
namespace {

constexpr double kBarWidth = 0.64;
/// With fewer categories than this, bars keep their width and do not swell.
constexpr int kFewestSlots = 4;
/// With more, the rest are a drag away.
constexpr int kMostBars = 20;

/// Names categories, and leaves out some where all would overlap.
class NameTicker : public QCPAxisTickerText {
public:
    NameTicker(const QCPAxis* axis, const QStringList& names) : axis_(axis) {
        constexpr int kWidest = 170;
        for (int i = 0; i < names.size(); ++i) {
            addTick(i, QFontMetrics(axis->tickLabelFont()).elidedText(names[i], Qt::ElideRight, kWidest));
        }
    }

protected:
    QVector<double> createTickVector(double step, const QCPRange& range) override {
        constexpr double kLineHeight = 14;
        QVector<double> places = QCPAxisTickerText::createTickVector(step, range);
        const double room = std::max(axis_->parentPlot()->viewport().height() - 80.0, kLineHeight);
        const int every =
            axis_->orientation() == Qt::Vertical ? std::max(qCeil(range.size() * kLineHeight / room), 1) : 1;
        places.removeIf([&](double place) { return qRound(place) % every != 0; });
        return places;
    }

private:
    const QCPAxis* axis_;
};

void nameCategories(QCPAxis* axis, const QStringList& names, double shown) {
    axis->setTicker(QSharedPointer<NameTicker>::create(axis, names));
    axis->grid()->setVisible(false);
    axis->setRange(-0.6, shown - 0.4);
    axis->setRangeReversed(axis->orientation() == Qt::Vertical);
    axis->axisRect()->setRangeZoom(axis->orientation());
    axis->axisRect()->setRangeDrag(axis->orientation());
}

void countInWholes(QCPAxis* axis) {
    const auto whole = QSharedPointer<QCPAxisTickerFixed>::create();
    whole->setTickStep(1);
    whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    axis->setTicker(whole);
}

/// With 0 in view, and marked.
void spanChanges(QCPAxis* axis, std::span<const Point> points) {
    double low = -0.005;
    double high = 0.005;
    for (const Point& point : points) {
        low = std::min(low, point.value.low);
        high = std::max(high, point.value.high);
    }
    axis->setRange(100 * low - 6 * (high - low), 100 * high + 6 * (high - low));
    axis->grid()->setZeroLinePen(QPen(kMuted));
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

void drawCurve(Chart& chart, const QList<Point>& points, Scale scale) {
    QCustomPlot& plot = chart.plot();
    QCPGraph* low = plot.addGraph();
    QCPGraph* high = plot.addGraph();
    QCPGraph* line = plot.addGraph();
    low->setPen(Qt::NoPen);
    high->setPen(Qt::NoPen);
    high->setBrush(QColor(kAccent.red(), kAccent.green(), kAccent.blue(), 60));
    high->setChannelFillGraph(low);
    line->setPen(QPen(kAccent, 2));
    line->setScatterStyle({QCPScatterStyle::ssDisc, scale == Scale::Rate ? 5.0 : 3.0});
    for (const Point& point : points) {
        low->addData(point.x, 100 * point.value.low);
        high->addData(point.x, 100 * point.value.high);
        line->addData(point.x, 100 * point.value.value);
        chart.addMark({QPointF(point.x, 100 * point.value.low), QPointF(point.x, 100 * point.value.high)},
                      point.mark);
    }
    const double last = points.isEmpty() ? 1'000 : std::max(points.back().x, 1.0);
    plot.xAxis->setRange(-0.015 * last, 1.02 * last);
    if (scale == Scale::Rate) {
        countInWholes(plot.xAxis);
        const auto highest =
            std::ranges::max_element(points, {}, [](const Point& point) { return point.value.high; });
        plot.yAxis->setRange(0, highest == points.end() ? 100 : std::max(105 * highest->value.high, 1.0));
    } else {
        // The first rounds are so wide that they would flatten the rest.
        spanChanges(plot.yAxis, std::span(points).subspan(std::min<std::size_t>(points.size() / 4, 4)));
        plot.xAxis->ticker()->setTickCount(3);
        plot.yAxis->ticker()->setTickCount(3);
    }
    chart.finish();
}

void drawChanges(Chart& chart, const QList<Point>& points) {
    QCustomPlot& plot = chart.plot();
    QStringList names;
    std::map<QRgb, std::pair<QCPGraph*, QCPErrorBars*>> byColour;
    for (const Point& point : points) {
        const QColor colour = colourOfChange(point.value);
        auto& [dots, bars] = byColour[colour.rgb()];
        if (dots == nullptr) {
            dots = plot.addGraph(plot.yAxis, plot.xAxis);
            dots->setLineStyle(QCPGraph::lsNone);
            dots->setAdaptiveSampling(false);
            dots->setScatterStyle({QCPScatterStyle::ssDisc, colour, points.size() > 60 ? 3.0 : 7.0});
            bars = new QCPErrorBars(plot.yAxis, plot.xAxis); // The plot takes it over.
            bars->setDataPlottable(dots);
            bars->setPen(QPen(QColor(colour.red(), colour.green(), colour.blue(), 150), 1.5));
            bars->setSymbolGap(0);
            bars->setWhiskerWidth(0);
        }
        const auto place = static_cast<double>(names.size());
        names.append(point.name);
        dots->addData(place, 100 * point.value.value);
        bars->addData(100 * (point.value.value - point.value.low),
                      100 * (point.value.high - point.value.value));
        chart.addMark({QPointF(100 * point.value.low, place), QPointF(100 * point.value.high, place)},
                      point.mark);
    }
    nameCategories(plot.yAxis, names, std::max<double>(static_cast<double>(names.size()), kFewestSlots));
    spanChanges(plot.xAxis, points);
    chart.finish();
}

void drawCounts(Chart& chart, const QStringList& categories, const QList<Series>& stacks, bool sideways,
                const QList<Mark>& marks) {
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
                   std::clamp<double>(static_cast<double>(categories.size()), kFewestSlots, kMostBars));
    countInWholes(values);
    values->setRange(0, (totals.isEmpty() ? 1 : std::max(*std::ranges::max_element(totals), 1.0)) *
                            (sideways ? 1.08 : 1.35));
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
