#include "art/dungeon.hpp"

#include "art/patterns.hpp"

namespace es::art {
namespace {

constexpr double kFlag = 32;
constexpr double kPavingSide = kFlag * kPavingTiles;

/// A slab of glass: facets in shades of `colour`, with light on its upper edges.
void paintSlab(QPainter& painter, const QRectF& box, const QColor& colour, double depth, double facet,
               Whim& whim) {
    const Layer layer(painter);
    const QPainterPath shape = chamfered(box, whim(1, 3.5));
    painter.setClipPath(shape, Qt::IntersectClip);
    for (const QPolygonF& triangle :
         facets(box.adjusted(-facet, -facet, facet, facet), {facet, facet}, whim)) {
        const QColor own =
            shaded(turned(colour, whim(-8, 8)), std::clamp(depth + whim(-0.055, 0.055), 0.0, 1.0));
        painter.setPen(QPen(own, 0.5));
        painter.setBrush(own);
        painter.drawPolygon(triangle);
    }
    painter.strokePath(shape,
                       QPen(ramp(box.topLeft(), box.bottomRight(),
                                 {faded(paled(colour, 0.4), 0.34), faded(colour, 0.06), faded(kNight, 0.4)}),
                            2.2));
}

/// Raw, nearly black glass, which cannot be taken for a floor.
void paintRock(QPainter& painter, const QRectF& box, const QColor& colour, Whim& whim) {
    const Layer layer(painter);
    painter.setClipRect(box, Qt::IntersectClip);
    for (const QPolygonF& triangle : facets(box.adjusted(-12, -12, 12, 12), {11, 11}, whim)) {
        painter.setPen(QPen(faded(colour, 0.2), 0.4));
        painter.setBrush(shaded(colour, whim(0.82, 0.97)));
        painter.drawPolygon(triangle);
    }
}

QPolygonF fissure(QPointF from, double angle, double span, Whim& whim) {
    QPolygonF line{from};
    for (int step = 0; step < 4; ++step) {
        line.append(line.back() + polar(span / 4, angle + whim(-0.8, 0.8)));
    }
    return line;
}

void glowLine(QPainter& painter, const QPolygonF& line, const QColor& light, double strength) {
    for (const auto& [width, alpha] : {std::pair{3.2, 0.22}, {0.9, 1.0}}) {
        painter.setPen(QPen(faded(light, alpha * strength), width, Qt::SolidLine, Qt::RoundCap));
        painter.drawPolyline(line);
    }
    painter.setPen(Qt::NoPen);
}

} // namespace

Artwork paving(const Look& biome) {
    return {keyOf("paving", biome),
            {kPavingSide, kPavingSide},
            [=](QPainter& painter, QSizeF canvas) {
                Whim whim(biome.seed);
                const QColor stone = mixed(biome.colour, QColor(136, 142, 160), 0.62);
                painter.fillRect(QRectF({}, canvas), shaded(stone, 0.86));
                // Each square of four tiles is one slab, two or four.
                for (int square = 0; square < kPavingTiles * kPavingTiles / 4; ++square) {
                    const int row = square / (kPavingTiles / 2);
                    const QPointF corner(2 * kFlag * (square % (kPavingTiles / 2)), 2 * kFlag * row);
                    const int across = whim() < 0.6 ? 2 : 1;
                    const int down = whim() < 0.6 ? 2 : 1;
                    const QSizeF size(2 * kFlag / across, 2 * kFlag / down);
                    for (int slab = 0; slab < across * down; ++slab) {
                        const int line = slab / across;
                        const QRectF box(
                            corner + QPointF(size.width() * (slab % across), size.height() * line), size);
                        paintSlab(painter, box.adjusted(0.8, 0.8, -0.8, -0.8), stone, whim(0.42, 0.56), 17,
                                  whim);
                        if (whim() < 0.16) {
                            glowLine(painter, fissure(box.center() - QPointF(7, 7), whim(0.2, 1.4), 20, whim),
                                     paled(biome.colour, 0.3), 0.5);
                        }
                    }
                }
            },
            true};
}

Artwork walls(const Look& biome) {
    return {keyOf("walls", biome),
            {kPavingSide, 2 * kFlag},
            [=](QPainter& painter, QSizeF canvas) {
                constexpr double kLip = 9;
                Whim whim(biome.seed + "walls");
                painter.fillRect(QRectF({}, canvas), shaded(biome.colour, 0.93));
                for (int tile = 0; tile < kPavingTiles; ++tile) {
                    const double left = kFlag * tile;
                    paintRock(painter, {left, 0, kFlag, kFlag}, biome.colour, whim);
                    for (int column = 0; column < 3; ++column) {
                        const QRectF face(left + kFlag * column / 3, kFlag + kLip, kFlag / 3, kFlag - kLip);
                        const double depth = whim(0.05, 0.4);
                        painter.fillRect(face,
                                         ramp(face.topLeft(), face.bottomLeft(),
                                              {shaded(biome.colour, depth), shaded(biome.colour, 0.78)}));
                        painter.fillPath(outline({{face.topLeft(), face.topLeft() + QPointF(whim(3, 8), 0),
                                                   face.bottomLeft()}}),
                                         faded(kInk, whim(0.05, 0.2)));
                        painter.fillRect(QRectF(face.topRight() - QPointF(0.6, 0), face.bottomRight()),
                                         faded(kNight, 0.55));
                    }
                    paintRock(painter, {left, kFlag, kFlag, kLip}, biome.colour, whim);
                    painter.fillRect(QRectF(left, kFlag + kLip - 0.6, kFlag, 1.2), paled(biome.colour, 0.45));
                }
            },
            true};
}

Artwork wallCracks(const Look& biome) {
    return {keyOf("wallCracks", biome), {kFlag, kFlag}, [=](QPainter& painter, QSizeF /*canvas*/) {
                Whim whim(biome.seed + "cracks");
                for (int crack = 0; crack < 5; ++crack) {
                    glowLine(painter, fissure({kFlag / 2, kFlag / 2}, kTurn * crack / 5, 14, whim), kGold,
                             0.9);
                }
            }};
}

Artwork floorSigil(const Look& biome) {
    return {keyOf("floorSigil", biome), {100, 100}, [=](QPainter& painter, QSizeF /*canvas*/) {
                Whim whim(biome.seed + "sigil");
                const QPointF centre(50, 50);
                const QColor light = paled(biome.colour, 0.35);
                painter.setBrush(faded(kNight, 0.3));
                painter.setPen(QPen(faded(light, 0.5), 0.9));
                painter.drawEllipse(centre, 48, 48);
                painter.setBrush(Qt::NoBrush);
                painter.setPen(QPen(faded(light, 0.35), 0.5));
                painter.drawEllipse(centre, 42, 42);
                painter.setPen(Qt::NoPen);
                composite(painter, {0, 0, 100, 100}, [&](QPainter& own) {
                    drawPattern(own, centre, 42, biome.motif, faded(light, 0.6), whim);
                });
                for (int mark = 0; mark < 12; ++mark) {
                    painter.fillPath(diamond(centre + polar(45, kTurn * mark / 12), 1.6, 1.6),
                                     faded(light, 0.7));
                }
            }};
}

Artwork crystals(const Look& biome, int variant) {
    return {keyOf("crystals", biome, variant), {kFlag, kFlag}, [=](QPainter& painter, QSizeF /*canvas*/) {
                Whim whim(biome.seed + QString::number(variant));
                const QColor colour = turned(biome.colour, whim(-30, 30));
                shine(painter, {16, 24}, {15, 7}, kNight, 0.8);
                for (int shard = 0; shard < 4; ++shard) {
                    const QPointF foot(whim(9, 23), 22 + shard * 1.2);
                    const QPointF tip = foot + QPointF((foot.x() - 16) * 0.7, -whim(7, 20 - 2 * shard));
                    const QPointF half(whim(1.8, 3.2), 0);
                    const QPointF waist = foot + (tip - foot) * 0.7;
                    painter.fillPath(outline({{foot - half * 0.7, waist - half, tip, foot}}),
                                     ramp(tip, foot, {paled(colour, 0.6), shaded(colour, 0.3)}));
                    painter.fillPath(outline({{foot + half * 0.7, waist + half, tip, foot}}),
                                     ramp(tip, foot, {colour, shaded(colour, 0.7)}));
                }
            }};
}

Artwork stairwell(const Look& biome) {
    return {keyOf("stairwell", biome), {64, 64}, [=](QPainter& painter, QSizeF /*canvas*/) {
                constexpr int kSteps = 13;
                const QPointF centre(32, 32);
                painter.setBrush(kNight);
                painter.setPen(QPen(kGold, 1.6));
                painter.drawEllipse(centre, 29, 29);
                painter.setPen(Qt::NoPen);
                for (int step = 0; step < kSteps; ++step) {
                    const double from = kTurn * step / 10;
                    const double to = from + kTurn / 10 * 0.9;
                    const double outer = 27 - 1.25 * step;
                    painter.fillPath(
                        outline({{centre + polar(outer, from), centre + polar(outer, to),
                                  centre + polar(outer * 0.42, to), centre + polar(outer * 0.42, from)}}),
                        shaded(paled(biome.colour, 0.35), 0.07 * step));
                }
                shine(painter, centre, {14, 14}, kGold, 0.9);
            }};
}

Artwork brazier(const Look& biome) {
    return {keyOf("brazier", biome), {kFlag, kFlag}, [=](QPainter& painter, QSizeF /*canvas*/) {
                const QColor metal = mixed(QColor(168, 140, 88), biome.colour, 0.2);
                shine(painter, {16, 28}, {11, 4}, kNight, 0.9);
                painter.fillPath(
                    outline({{{14.5, 17}, {17.5, 17}, {17.5, 25}, {21, 29}, {11, 29}, {14.5, 25}}}),
                    ramp({11, 0}, {21, 0}, {metal, shaded(metal, 0.7)}));
                painter.fillPath(outline({{{8, 12}, {24, 12}, {20, 19}, {12, 19}}}),
                                 ramp({8, 0}, {24, 0}, {paled(metal, 0.4), shaded(metal, 0.6)}));
            }};
}

} // namespace es::art
