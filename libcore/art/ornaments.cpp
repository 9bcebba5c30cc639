#include "art/ornaments.hpp"

#include "art/patterns.hpp"

#include <cmath>

namespace es::art {
namespace {

constexpr QSizeF kSquare(100, 100);
constexpr QPointF kMiddle(50, 50);

QPen metalPen(const QRectF& box, const QColor& metal, double width) {
    return {ramp(box.topLeft(), box.bottomLeft() + QPointF(box.height() / 3, 0),
                 {paled(metal, 0.3), metal, shaded(metal, 0.4), shaded(metal, 0.15)}),
            width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin};
}

void paintBraces(QPainter& painter, const QRectF& box, double cut, const QColor& metal) {
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        const auto at = [&](double across, double down) {
            return corner + QPointF(corner.x() < box.center().x() ? across : -across,
                                    corner.y() < box.center().y() ? down : -down);
        };
        painter.fillPath(outline({at(0, cut + 18), at(-1, cut - 1), at(cut - 1, -1), at(cut + 18, 0),
                                  at(cut + 1, 3), at(3, cut + 1)}),
                         paled(metal, 0.25));
    }
}

} // namespace

Artwork plate(const QColor& edge, const QColor& tint, double glow, double cut, bool braced) {
    return {
        keyOf("plate", edge.rgba(), tint.rgb(), glow, cut, braced), {}, [=](QPainter& painter, QSizeF size) {
            const QRectF box = QRectF({}, size) - QMarginsF(1.5, 1.5, 1.5, 1.5);
            const QPainterPath pane = chamfered(box, std::min(cut, std::min(box.width(), box.height()) / 2));
            const QColor dark(14, 16, 30);
            painter.fillPath(pane, ramp(box.topLeft(), box.bottomLeft(),
                                        {faded(mixed(dark.lighter(165), shaded(tint, 0.35), glow), 0.985),
                                         faded(mixed(dark, shaded(tint, 0.72), glow), 0.985)}));
            // A slanting sheen, as on a window.
            const double start = box.width() * 0.62;
            const double lean = std::min(box.height() * 0.7, start - cut);
            painter.fillPath(outline({{start, box.top()},
                                      {std::min(start + 46, box.right() - cut), box.top()},
                                      {start + 12 - lean, box.bottom()},
                                      {start - lean, box.bottom()}}),
                             faded(Qt::white, 0.022));
            painter.strokePath(pane, QPen(faded(kNight, 0.8), 3));
            painter.strokePath(pane, metalPen(box, edge, 1.3));
            if (braced) {
                painter.strokePath(chamfered(box - QMarginsF(5, 5, 5, 5), std::max(cut - 2, 0.0)),
                                   QPen(faded(edge, 0.18), 1));
                paintBraces(painter, box, cut, edge);
            }
        }};
}

Artwork gem(const QColor& colour) {
    return {keyOf("gem", colour.rgb()), kSquare, [=](QPainter& painter, QSizeF /*canvas*/) {
                const auto corner = [](int i, double radius) {
                    return kMiddle + polar(radius * (i % 2 == 0 ? 1 : 0.9), kTurn * i / 8);
                };
                QPolygonF rim;
                QPolygonF table;
                for (int i = 0; i < 8; ++i) {
                    rim.append(corner(i, 46));
                    table.append(corner(i, 32));
                }
                painter.strokePath(outline(rim), QPen(kNight, 7));
                painter.fillPath(outline(rim), shaded(colour, 0.3));
                for (int i = 0; i < 8; ++i) {
                    const double facing = std::cos(kTurn * (i - 4.8) / 8);
                    painter.fillPath(outline({rim[i], rim[(i + 1) % 8], table[(i + 1) % 8], table[i]}),
                                     facing > 0 ? paled(colour, 0.6 * facing)
                                                : shaded(colour, -0.55 * facing));
                }
                painter.fillPath(outline(table),
                                 ramp({35, 20}, {62, 82},
                                      {shaded(colour, 0.58), shaded(colour, 0.4), shaded(colour, 0.12)}));
                painter.strokePath(outline(table), QPen(faded(paled(colour, 0.7), 0.55), 1.2));
            }};
}

Artwork medallion(const QColor& edge, const QColor& tint) {
    return {keyOf("medallion", edge.rgb(), tint.rgb()), kSquare, [=](QPainter& painter, QSizeF /*canvas*/) {
                painter.fillPath(diamond(kMiddle, 49, 49), shaded(edge, 0.25));
                painter.setBrush(ramp({50, 10}, {50, 90}, {shaded(tint, 0.62), shaded(tint, 0.92)}));
                painter.setPen(QPen(kNight, 9));
                painter.drawEllipse(kMiddle, 40, 40);
                painter.setPen(metalPen({10, 10, 80, 80}, edge, 4));
                painter.drawEllipse(kMiddle, 40, 40);
            }};
}

Artwork glow(const QColor& light) {
    return {keyOf("glow", light.rgb()), kSquare,
            [=](QPainter& painter, QSizeF /*canvas*/) { shine(painter, kMiddle, {50, 50}, light, 1); }};
}

Artwork rule(const QColor& colour) {
    return {
        keyOf("rule", colour.rgb()), {}, [=](QPainter& painter, QSizeF size) {
            const QPointF middle = QRectF({}, size).center();
            const double reach = size.height() / 2;
            painter.fillPath(diamond(middle, middle.x(), 1.1),
                             ramp({}, {size.width(), 0}, {faded(colour, 0.1), colour, faded(colour, 0.1)}));
            for (const double side : {-1, 1}) {
                painter.fillPath(diamond(middle + QPointF(side * reach * 2.6, 0), reach * 0.8, reach * 0.45),
                                 colour);
            }
            painter.fillPath(diamond(middle, reach * 1.3, reach), paled(colour, 0.4));
        }};
}

Artwork chevron(const QColor& colour) {
    return {keyOf("chevron", colour.rgb()), kSquare, [=](QPainter& painter, QSizeF /*canvas*/) {
                const QPainterPath head = outline({{94, 50}, {12, 10}, {34, 50}, {12, 90}});
                painter.strokePath(head, QPen(kNight, 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                painter.fillPath(head, ramp({0, 49}, {0, 51}, {paled(colour, 0.45), shaded(colour, 0.2)}));
            }};
}

Artwork slash(const QColor& colour) {
    return {keyOf("slash", colour.rgb()), {200, 50}, [=](QPainter& painter, QSizeF /*canvas*/) {
                shine(painter, {100, 24}, {100, 24}, colour, 0.9);
                QPainterPath cut({0, 36});
                cut.quadTo({110, 2}, {200, 32});
                cut.quadTo({110, 18}, {0, 36});
                painter.fillPath(cut, paled(colour, 0.85));
            }};
}

Artwork barrier(const QColor& colour) {
    return {keyOf("barrier", colour.rgb()), kSquare, [=](QPainter& painter, QSizeF /*canvas*/) {
                QPolygonF rim;
                for (int i = 0; i < 12; ++i) {
                    rim.append(kMiddle + polar(48, kTurn * i / 12));
                }
                Whim whim("barrier");
                for (int i = 0; i < 12; ++i) {
                    const QPointF inner = kMiddle + polar(whim(28, 38), kTurn * (i + 0.5) / 12);
                    const QPainterPath pane = outline({rim[i], rim[(i + 1) % 12], inner});
                    painter.fillPath(pane, faded(colour, whim(0.15, 0.5)));
                    painter.strokePath(pane, QPen(faded(paled(colour, 0.6), 0.7), 0.5));
                }
                painter.fillPath(outline(rim), faded(colour, 0.14));
            }};
}

Artwork sparks(const QColor& colour) {
    return {keyOf("sparks", colour.rgb()),
            {32.0 * (kSparkFrames + 1), 32},
            [=](QPainter& painter, QSizeF /*canvas*/) {
                for (int frame = 0; frame < kSparkFrames; ++frame) {
                    const Layer layer(painter);
                    painter.translate(32 * frame + 16, 16);
                    shine(painter, {}, {15, 15}, colour, 0.55);
                    painter.rotate(360.0 * frame / kSparkFrames);
                    painter.fillPath(outline({{14, 0}, {-6, 5}, {-11, -1}, {-3, -4}}),
                                     ramp({0, -1}, {0, 1}, {paled(colour, 0.85), colour}));
                }
                shine(painter, {32 * kSparkFrames + 16, 16}, {15, 15}, colour, 0.9);
                shine(painter, {32 * kSparkFrames + 16, 16}, {6, 6}, Qt::white, 1);
            }};
}

} // namespace es::art
