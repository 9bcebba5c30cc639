#include "art/chart.hpp"

#include "art/light.hpp"

namespace es::art {
namespace {

QPen penOf(Trail trail, const QColor& light) {
    const auto pen = [](const QColor& colour, double width, const QList<qreal>& dashes) {
        QPen made(colour, width, Qt::SolidLine, Qt::RoundCap);
        made.setDashPattern(dashes);
        return made;
    };
    switch (trail) {
    case Trail::Lost: return pen(faded(kInk, 0.14), 2, {0.1, 4});
    case Trail::Ahead: return pen(faded(paled(light, 0.55), 0.6), 2.6, {0.1, 2.8});
    case Trail::Open: return pen(paled(light, 0.7), 3, {2, 2.2});
    case Trail::Marked: return pen(QColor(255, 140, 170), 4, {5, 1.8, 0.1, 1.8});
    default: return pen(kGold, 3.5, {});
    }
}

void paintChart(QPainter& painter, QSizeF size, const Chart& plan) {
    const QTransform spread = QTransform::fromScale(size.width(), size.height());
    for (const auto& [ends, trail] : plan.trails) {
        const QLineF line = spread.map(ends);
        const QPointF bend(line.dx() * 0.45, 0);
        QPainterPath path(line.p1());
        path.cubicTo(line.p1() + bend, line.p2() - bend, line.p2());
        const QPen pen = penOf(trail, plan.light);
        if (trail >= Trail::Open) {
            painter.strokePath(path, QPen(faded(pen.color(), 0.14), 11));
        }
        painter.strokePath(path, pen);
    }
    Whim whim("fog");
    for (const QPointF place : plan.fog) {
        const QPointF centre = spread.map(place) + whim.within({-14, -14, 28, 28});
        // It thins out before the edge of the chart.
        const QSizeF room(std::min(centre.x(), size.width() - centre.x()),
                          std::min(centre.y(), size.height() - centre.y()));
        shine(painter, centre, (QSizeF(150, 105) * whim(0.8, 1.2)).boundedTo(room), paled(plan.light, 0.5),
              0.2);
    }
}

} // namespace

Artwork chart(const Chart& plan) {
    QList<double> numbers{static_cast<double>(plan.fog.size())};
    for (const auto& [ends, trail] : plan.trails) {
        numbers.append({ends.y1(), ends.y2(), static_cast<double>(trail)});
    }
    return {keyOf("chart", numbers, plan.light.rgb()), {}, [=](QPainter& painter, QSizeF size) {
                paintChart(painter, size, plan);
            }};
}

} // namespace es::art
