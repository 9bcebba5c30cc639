#include "art/space.hpp"

#include "art/icon_painter.hpp"
#include "art/patterns.hpp"

namespace es::art {
namespace {

constexpr double kGlobeRadius = 30;

/// The half of a ring that lies behind the globe, or the one in front.
void paintRingHalf(QPainter& painter, const QColor& colour, bool front) {
    const Layer layer(painter);
    painter.rotate(-18);
    for (const auto& [reach, width, alpha] :
         {std::tuple{39.0, 3.2, 0.75}, {44.0, 2.2, 0.5}, {47.5, 0.9, 0.8}}) {
        painter.setPen(QPen(faded(front ? paled(colour, 0.5) : shaded(colour, 0.2), alpha), width,
                            Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(QRectF(-reach, -reach * 0.3, 2 * reach, reach * 0.6), front ? 180 * 16 : 0, 180 * 16);
    }
}

/// Each facet takes the light as a ball would there.
void paintSurface(QPainter& painter, const Look& look) {
    Whim whim(look.seed);
    const double bands = whim(0.12, 0.3);
    const double phase = whim(0, kTurn);
    for (const QPolygonF& facet : facets({-36, -36, 72, 72}, {9.5, 8.5}, whim)) {
        const QPointF at = middleOf(facet) / kGlobeRadius;
        const double depth = std::sqrt(std::max(1 - QPointF::dotProduct(at, at), 0.0));
        const double light = -0.52 * at.x() - 0.56 * at.y() + 0.64 * depth + whim(-0.09, 0.09);
        const QColor own =
            turned(look.colour, 16 * std::sin(middleOf(facet).y() * bands + phase) + whim(-4, 4));
        const QColor lit = light > 0.75 ? paled(own, (light - 0.75) * 1.5)
                                        : shaded(own, std::min((0.75 - light) * 0.78, 0.88));
        painter.setPen(QPen(lit, 0.5));
        painter.setBrush(lit);
        painter.drawPolygon(facet);
    }
    painter.setPen(Qt::NoPen);
    drawPattern(painter, {3, 4}, 34, look.motif, faded(paled(look.colour, 0.7), 0.75), whim);
    shine(painter, {17, 19}, {22, 18}, cooled(look.colour, 50), 0.3);
}

/// The step between the lines of an axis: 1, 2 or 5 times a power of ten.
int gridStep(int most, int lines) {
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (most / (factor * power) < lines) {
                return factor * power;
            }
        }
    }
}

} // namespace

Artwork globe(const Look& look, bool ringed) {
    return {keyOf("globe", look, ringed), {100, 100}, [=](QPainter& painter, QSizeF /*canvas*/) {
                const Layer layer(painter);
                painter.translate(50, 50);
                shine(painter, {}, {46, 46}, look.colour, 0.55);
                if (ringed) {
                    paintRingHalf(painter, look.colour, false);
                }
                QPainterPath ball;
                ball.addEllipse({}, kGlobeRadius, kGlobeRadius);
                composite(painter, ball.boundingRect().adjusted(-1, -1, 1, 1), [&](QPainter& own) {
                    paintSurface(own, look);
                    cutOut(own, ball);
                });
                painter.strokePath(ball, QPen(ramp({-22, -22}, {22, 22},
                                                   {paled(look.colour, 0.8), faded(look.colour, 0.15),
                                                    faded(paled(look.colour, 0.3), 0.6)}),
                                              1.1));
                glint(painter, {-14, -16}, 8, kInk);
                if (ringed) {
                    paintRingHalf(painter, look.colour, true);
                }
            }};
}

Artwork aura(const QColor& colour) {
    return {keyOf("aura", colour.rgb()), {96, 96}, [=](QPainter& painter, QSizeF /*canvas*/) {
                shine(painter, {48, 48}, {48, 48}, colour, 1);
                painter.setPen(QPen(colour, 2.8));
                painter.drawEllipse(QPointF(48, 48), 31, 31);
            }};
}

Artwork badge(const QString& icon, const QColor& colour, const QColor& edge) {
    return {
        keyOf("badge", icon, colour.rgb(), edge.rgb()), {24, 24}, [=](QPainter& painter, QSizeF /*canvas*/) {
            painter.setPen(QPen(edge, 1.2));
            painter.setBrush(kNight);
            painter.drawEllipse(QRectF(0.8, 0.8, 22.4, 22.4));
            painter.setPen(Qt::NoPen);
            drawIcon(painter, {3.5, 3.5, 17, 17}, icon, paled(colour, 0.15));
        }};
}

Artwork warship(const QColor& colour) {
    return {keyOf("warship", colour.rgb()), {32, 32}, [=](QPainter& painter, QSizeF /*canvas*/) {
                shine(painter, {9, 16}, {9, 5}, paled(colour, 0.4), 0.9);
                const QPointF nose(31, 16);
                const QPointF notch(12, 16);
                painter.strokePath(outline({{nose, {6, 6}, notch, {6, 26}}}), QPen(kNight, 2));
                painter.fillPath(outline({{nose, {6, 6}, notch}}),
                                 ramp(nose, {6, 6}, {paled(colour, 0.85), colour}));
                painter.fillPath(outline({{nose, {6, 26}, notch}}),
                                 ramp(nose, {6, 26}, {colour, shaded(colour, 0.45)}));
            }};
}

Artwork starfield() {
    return {"starfield",
            {},
            [](QPainter& painter, QSizeF size) {
                Whim whim("stars");
                const QRectF sky({}, size);
                painter.fillRect(sky, ramp(sky.topLeft(), sky.bottomRight(),
                                           {QColor(10, 11, 26), QColor(15, 14, 36), kNight}));
                for (int cloud = 0; cloud < 14; ++cloud) {
                    const double along = cloud / 13.0;
                    const double reach = size.height() * whim(0.22, 0.45);
                    shine(painter,
                          {size.width() * along, size.height() * (0.85 - 0.7 * along + whim(-0.14, 0.14))},
                          {reach * 1.3, reach}, turned(QColor(84, 76, 200), whim(-55, 45)), 0.2);
                }
                // The sky is glass too.
                for (const QPolygonF& facet : facets(sky.adjusted(-120, -120, 120, 120), {150, 120}, whim)) {
                    painter.setPen(QPen(faded(kInk, whim(0, 0.022)), 1));
                    painter.setBrush(faded(kNight, whim(0, 0.16)));
                    painter.drawPolygon(facet);
                }
                painter.setPen(Qt::NoPen);
                for (int star = 0; star < size.width() * size.height() / 1'500; ++star) {
                    const double bright = std::pow(whim(), 3);
                    const QPointF at = whim.within(sky);
                    const QColor light = paled(turned(QColor(130, 190, 255), whim(-20, 190)), 0.6);
                    painter.setBrush(faded(light, 0.2 + 0.55 * bright));
                    painter.drawEllipse(at, 0.55 + 0.6 * bright, 0.55 + 0.6 * bright);
                    if (bright > 0.95) {
                        glint(painter, at, 5, faded(light, 0.6));
                    }
                }
            },
            true};
}

Artwork historyChart(const QList<Trace>& traces) {
    return {keyOf("history", traces), {}, [=](QPainter& painter, QSizeF size) {
                int most = 1;
                int last = 1;
                for (const Trace& trace : traces) {
                    most = std::ranges::fold_left(trace.values, most, std::ranges::max);
                    last = std::max(last, static_cast<int>(trace.values.size()) - 1);
                }
                const QRectF plot = QRectF({}, size).adjusted(46, 10, -16, -24);
                const auto at = [&](double cycle, double value) {
                    return QPointF(plot.left() + plot.width() * cycle / last,
                                   plot.bottom() - plot.height() * value / most);
                };
                QFont font(kSans);
                font.setPixelSize(12);
                painter.setFont(font);
                for (int value = 0; value <= most; value += gridStep(most, 6)) {
                    painter.setPen(faded(kInk, value == 0 ? 0.4 : 0.1));
                    painter.drawLine(at(0, value), at(last, value));
                    painter.setPen(faded(kInk, 0.7));
                    painter.drawText(QRectF(0, at(0, value).y() - 9, plot.left() - 8, 18),
                                     Qt::AlignRight | Qt::AlignVCenter, QString::number(value));
                }
                for (int cycle = 0; cycle <= last; cycle += gridStep(last, 11)) {
                    painter.drawText(QRectF(at(cycle, 0) + QPointF(-20, 4), QSizeF(40, 18)), Qt::AlignCenter,
                                     QString::number(cycle));
                }
                for (const Trace& trace : traces) {
                    QPolygonF line;
                    for (const int value : trace.values) {
                        line.append(at(static_cast<double>(line.size()), value));
                    }
                    painter.fillPath(
                        outline(line + QPolygonF{{{line.back().x(), plot.bottom()}, plot.bottomLeft()}}),
                        ramp(plot.topLeft(), plot.bottomLeft(),
                             {faded(trace.colour, 0.22), faded(trace.colour, 0.02)}));
                    painter.setPen(QPen(trace.colour, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                    painter.drawPolyline(line);
                    painter.fillPath(diamond(line.back(), 5, 5), paled(trace.colour, 0.4));
                }
            }};
}

} // namespace es::art
