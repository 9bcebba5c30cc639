#include "art/patterns.hpp"

#include <cmath>

namespace es::art {
namespace {

/// Calls `mark` at the points of a grid whose every other row is shifted by half a step.
void tile(double across, double down, const std::function<void(QPointF)>& mark) {
    const int columns = static_cast<int>(1 / across) + 1;
    const int rows = static_cast<int>(1 / down) + 1;
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column) {
            mark({(column + (row % 2 == 0 ? 0 : 0.5)) * across, row * down});
        }
    }
}

void around(int count, double start, const std::function<void(double)>& mark) {
    for (int i = 0; i < count; ++i) {
        mark(start + kTurn * i / count);
    }
}

void addGear(QPainterPath& path, QPointF centre, double radius, double start) {
    const int teeth = static_cast<int>(radius * 22) + 4;
    QPolygonF rim;
    around(teeth, start, [&](double angle) {
        for (const auto& [step, out] : {std::pair{0.0, 0.0}, {0.15, 0.07}, {0.45, 0.07}, {0.6, 0.0}}) {
            rim.append(centre + polar(radius + out, angle + step * kTurn / teeth));
        }
    });
    path.addPath(outline(rim));
    path.addEllipse(centre, radius * 0.78, radius * 0.78);
}

void addBolt(QPainterPath& path, double angle, Whim& whim) {
    QPolygonF line;
    for (int step = 1; step <= 9; ++step) {
        line.append(polar(step * 0.12, angle + whim(-0.5, 0.5) / std::sqrt(step + 1)));
    }
    path.addPolygon(line);
}

void addWave(QPainterPath& path, double level, double phase) {
    QPolygonF line;
    for (int step = -20; step <= 20; ++step) {
        line.append({step / 20.0, level + 0.06 * std::sin(step * 0.42 + phase)});
    }
    path.addPolygon(line);
}

} // namespace

QPainterPath patternOf(Motif motif, Whim& whim) {
    QPainterPath path;
    const double start = whim(0, kTurn);
    const double size = whim(0.85, 1.2);
    const auto line = [&](QPointF from, QPointF to) { path.addPolygon({from, to}); };
    switch (motif) {
    case Motif::Shards:
        for (const QPolygonF& facet : facets({-1, -1, 2, 2}, QSizeF(0.4, 0.45) * size, whim)) {
            path.addPolygon(facet);
        }
        break;
    case Motif::Rings:
        for (const double radius : {0.3, 0.44, 0.48, 0.62, 0.78, 0.81}) {
            path.addEllipse({}, radius * size, radius * size);
        }
        around(24, start, [&](double angle) { line(polar(0.48 * size, angle), polar(0.62 * size, angle)); });
        break;
    case Motif::Streaks:
        tile(0.5, 0.1, [&](QPointF at) {
            const QPointF from = at + whim.within({-0.2, -0.04, 0.4, 0.08});
            line(from, from + polar(whim(0.1, 0.55), -0.3 * size));
        });
        break;
    case Motif::Bolts: around(11, start, [&](double angle) { addBolt(path, angle, whim); }); break;
    case Motif::Gears:
        addGear(path, {}, 0.42 * size, start);
        around(4, start, [&](double angle) { addGear(path, polar(0.42 * size + 0.33, angle), 0.24, angle); });
        break;
    case Motif::Cells:
        tile(0.3 * size, 0.26 * size, [&](QPointF at) {
            const double radius = whim(0.04, 0.15);
            path.addEllipse(at + whim.within({-0.04, -0.04, 0.08, 0.08}), radius, radius);
        });
        break;
    case Motif::Arches:
        tile(0.4 * size, 0.36 * size, [&](QPointF at) {
            path.moveTo(at + QPointF(-0.2, 0.36) * size);
            path.quadTo(at + QPointF(-0.2, 0.12) * size, at);
            path.quadTo(at + QPointF(0.2, 0.12) * size, at + QPointF(0.2, 0.36) * size);
        });
        break;
    case Motif::Grid:
        tile(0.3 * size, 0.15 * size,
             [&](QPointF at) { path.addPath(diamond(at, 0.15 * size, 0.15 * size)); });
        path.addEllipse({}, 0.6 * size, 0.6 * size);
        break;
    case Motif::Scales:
        tile(0.26 * size, 0.13 * size, [&](QPointF at) {
            const QRectF coin(at, QSizeF(0.26, 0.26) * size);
            path.arcMoveTo(coin, 180);
            path.arcTo(coin, 180, 180);
        });
        break;
    case Motif::Script:
        tile(0.24, 0.11, [&](QPointF at) { line(at, at + QPointF(whim(0.04, 0.21), 0)); });
        break;
    case Motif::Plates:
        tile(0.5 * size, 0.28 * size, [&](QPointF at) {
            path.addPath(chamfered({at, QSizeF(0.47, 0.25) * size}, 0.03));
            path.addEllipse(at + QPointF(0.06, 0.06), 0.012, 0.012);
        });
        break;
    case Motif::Waves:
        around(15, -kTurn / 2, [&](double step) { addWave(path, step * 2 / kTurn, start + step * 2); });
        break;
    case Motif::Towers:
        tile(0.2 * size, 0.6, [&](QPointF at) { path.addPath(diamond(at, 0.1 * size, whim(0.2, 0.6))); });
        break;
    case Motif::Rays:
        around(36, start, [&](double angle) { line(polar(whim(0.2, 0.45), angle), polar(1, angle)); });
        break;
    }
    return path;
}

void drawPattern(QPainter& painter, QPointF centre, double reach, Motif motif, const QColor& light,
                 Whim& whim) {
    QRadialGradient fade({}, 1);
    fade.setColorAt(0.35, light);
    fade.setColorAt(1, faded(light, 0));
    const Layer layer(painter);
    painter.translate(centre);
    painter.scale(reach, reach);
    painter.strokePath(patternOf(motif, whim), QPen(fade, 0.011));
}

} // namespace es::art
