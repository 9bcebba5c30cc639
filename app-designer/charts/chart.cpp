#include "chart.hpp"

#include "widgets.hpp"

#include <qcustomplot.h>

namespace es::designer {
namespace {

constexpr double kBarWidth = 0.6;
/// With fewer categories than this, bars keep their width and do not swell.
constexpr int kFewestSlots = 4;

void nameCategories(QCPAxis* axis, const QStringList& names) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int i = 0; i < names.size(); ++i) {
        ticker->addTick(i, names[i]);
    }
    axis->setTicker(ticker);
    axis->grid()->setVisible(false);
    axis->setRange(-0.6, std::max<double>(static_cast<double>(names.size()), kFewestSlots) - 0.4);
}

QCPBars* addBars(QCPAxis* keys, QCPAxis* values, const QColor& colour) {
    auto* bars = new QCPBars(keys, values); // The plot takes it over.
    bars->setWidth(kBarWidth);
    bars->setPen(Qt::NoPen);
    bars->setBrush(colour);
    return bars;
}

} // namespace

Chart::Chart(const char* objectName, const QString& title, const QString& xLabel, const QString& yLabel)
    : plot_(new QCustomPlot) {
    plot_->setObjectName(objectName);
    plot_->setMinimumSize(300, 220);
    const QColor ink = palette().text().color();
    plot_->setBackground(palette().base());
    plot_->plotLayout()->insertRow(0);
    auto* heading = new QCPTextElement(plot_, title, QFont(font().family(), 11, QFont::DemiBold));
    heading->setTextColor(ink);
    heading->setMargins({0, 8, 0, 0});
    plot_->plotLayout()->addElement(0, 0, heading);
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        axis->setLabel(axis == plot_->xAxis ? xLabel : yLabel);
        axis->setLabelColor(kMuted);
        axis->setTickLabelColor(ink);
        axis->setBasePen(palette().mid().color());
        axis->setTickPen(palette().mid().color());
        axis->setSubTicks(false);
        axis->grid()->setPen(QPen(palette().mid().color(), 0, Qt::DotLine));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    plot_->legend->setBrush(palette().window());
    plot_->legend->setBorderPen(Qt::NoPen);
    plot_->legend->setTextColor(ink);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
}

void Chart::clear() {
    plot_->clearPlottables();
    plot_->clearItems();
}

void Chart::showRates(const QList<RateBar>& bars) {
    clear();
    QStringList names;
    double highest = 0;
    for (const RateBar& bar : bars) {
        const auto key = static_cast<double>(names.size());
        names.append(bar.name);
        highest = std::max(highest, 100 * bar.rate.high);
        QCPBars* drawn = addBars(plot_->xAxis, plot_->yAxis, bar.colour);
        drawn->addData(key, 100 * bar.rate.value);
        auto* interval = new QCPErrorBars(plot_->xAxis, plot_->yAxis);
        interval->setDataPlottable(drawn);
        interval->addData(100 * (bar.rate.value - bar.rate.low), 100 * (bar.rate.high - bar.rate.value));
        interval->setPen(QPen(palette().text().color(), 1.5));
        interval->setSymbolGap(0);
        auto* figure = new QCPItemText(plot_);
        figure->setText(percent(bar.rate.value));
        figure->setColor(palette().text().color());
        figure->setFont(font());
        figure->setPadding({0, 0, 0, 3});
        figure->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        figure->position->setCoords(key, 100 * bar.rate.high);
    }
    nameCategories(plot_->xAxis, names);
    plot_->yAxis->setRange(0, bars.isEmpty() ? 100 : std::max(highest * 1.15, 1.0));
    plot_->replot();
}

void Chart::showCurves(const QList<Series>& curves) {
    clear();
    qsizetype last = 1;
    for (const Series& curve : curves) {
        QCPGraph* graph = plot_->addGraph();
        graph->setName(curve.name);
        graph->setPen(QPen(curve.colour, 2));
        for (int i = 0; i < curve.values.size(); ++i) {
            graph->addData(i, 100 * curve.values[i]);
        }
        last = std::max(last, curve.values.size() - 1);
    }
    plot_->xAxis->setRange(0, static_cast<double>(last));
    plot_->yAxis->setRange(0, 104);
    plot_->legend->setVisible(!curves.isEmpty());
    plot_->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
    plot_->replot();
}

void Chart::showCounts(const QStringList& categories, const QList<Series>& stacks, bool sideways) {
    clear();
    QCPAxis* keys = sideways ? plot_->yAxis : plot_->xAxis;
    QCPAxis* values = sideways ? plot_->xAxis : plot_->yAxis;
    QList<double> totals(categories.size());
    QCPBars* below = nullptr;
    for (const Series& stack : stacks) {
        QCPBars* bars = addBars(keys, values, stack.colour);
        bars->setName(stack.name);
        bars->setStackingGap(0);
        bars->moveAbove(std::exchange(below, bars));
        for (int i = 0; i < categories.size(); ++i) {
            bars->addData(i, stack.values[i]);
            totals[i] += stack.values[i];
        }
    }
    nameCategories(keys, categories);
    keys->setRangeReversed(sideways);
    const auto whole = QSharedPointer<QCPAxisTickerFixed>::create();
    whole->setTickStep(1);
    whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    values->setTicker(whole);
    values->setRange(0, (totals.isEmpty() ? 1 : std::max(*std::ranges::max_element(totals), 1.0)) *
                            (sideways ? 1.08 : 1.35));
    plot_->legend->setVisible(stacks.size() > 1);
    plot_->replot();
}

} // namespace es::designer
