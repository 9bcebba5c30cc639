#include "charts/axes.hpp"

#include "widgets.hpp"

#include <qcustomplot.h>

namespace es::designer {
namespace {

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

class DayTicker : public QCPAxisTickerFixed {
protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        return QDate(1970, 1, 1).addDays(qRound64(tick)).toString(Qt::ISODate);
    }
};

} // namespace

void nameCategories(QCPAxis* axis, const QStringList& names, double shown) {
    axis->setTicker(QSharedPointer<NameTicker>::create(axis, names));
    axis->grid()->setVisible(false);
    if (axis->label().isEmpty() && static_cast<double>(names.size()) > shown) {
        axis->setLabel(QObject::tr("%1 in all; drag for the rest").arg(names.size()));
    }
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

void spanRates(QCPAxis* axis, std::span<const Point> points) {
    const auto highest =
        std::ranges::max_element(points, {}, [](const Point& point) { return point.value.high; });
    const double top = highest == points.end() ? 100 : std::max(105 * highest->value.high, 1.0);
    // A dot at 0 is seen whole.
    axis->setRange(-0.02 * top, top);
}

void countInDays(QCPAxis* axis) {
    const auto ticker = QSharedPointer<DayTicker>::create();
    ticker->setTickStep(1);
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    ticker->setTickCount(4);
    axis->setTicker(ticker);
}

} // namespace es::designer
