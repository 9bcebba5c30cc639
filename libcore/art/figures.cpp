#include "art/figures.hpp"

#include "art/glass.hpp"
#include "art/kept.hpp"
#include "art/own_image.hpp"
#include "art/patterns.hpp"

namespace es::art {
namespace {

constexpr QSizeF kFigureCanvas(100, 100);
constexpr QRectF kBody(9, 9, 82, 82);

Artwork inGlass(const char* kind, const Look& look, const Glass& glass) {
    return kept({keyOf(kind, look), kFigureCanvas, [=](QPainter& painter, QSizeF /*canvas*/) {
                     if (look.image.isEmpty()) {
                         painter.setTransform(glass.mirrored ? QTransform(-1, 0, 0, 1, 100, 0) : QTransform(),
                                              true);
                         castIcon(painter, kBody, look.icon, look.colour, glass);
                     } else {
                         drawStanding(painter, kBody, decodeImage(look.image));
                     }
                 }});
}

} // namespace

Artwork creature(const Look& look) {
    // The light within is of another hue, so that eyes and seams stand out.
    const int hue = look.colour.hsvHue();
    const QColor light = hue > 70 && hue < 300 ? QColor(255, 196, 110) : QColor(140, 236, 255);
    // Most icons look to the right, and enemies stand on the right.
    return inGlass(
        "creature", look,
        {.light = mixed(light, look.colour, 0.15), .seed = look.seed, .aura = 0.25, .mirrored = true});
}

Artwork emblem(const Look& look) {
    return inGlass(
        "emblem", look,
        {.light = paled(look.colour, 0.35), .seed = look.seed, .facet = 0.19, .aura = 0.4, .lift = 0.24});
}

Artwork halo(const Look& look) {
    return {keyOf("halo", look), kFigureCanvas, [=](QPainter& painter, QSizeF /*canvas*/) {
                const QPointF centre(50, 50);
                Whim whim(look.seed);
                shine(painter, centre, {50, 50}, look.colour, 0.6);
                composite(painter, {{}, kFigureCanvas}, [&](QPainter& own) {
                    drawPattern(own, centre, 46, look.motif, faded(paled(look.colour, 0.3), 0.3), whim);
                });
                for (int i = 0; i < 9; ++i) {
                    const Layer layer(painter);
                    painter.translate(centre);
                    painter.rotate(40 * i + whim(0, 30));
                    const QPointF at(whim(41, 45), 0);
                    const double size = whim(1.4, 3.6);
                    painter.fillPath(diamond(at, size, size * 0.42),
                                     ramp(at - QPointF(0, 0.1), at + QPointF(0, 0.1),
                                          {paled(look.colour, 0.6), shaded(look.colour, 0.35)}));
                }
            }};
}

Artwork flash(const Artwork& figure) {
    return {keyOf("flash", figure.key), kFigureCanvas, [=](QPainter& painter, QSizeF canvas) {
                draw(painter, figure, {{}, canvas});
                painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
                painter.fillRect(QRectF({}, canvas), kInk);
            }};
}

Artwork shard(const Artwork& figure, int index) {
    return {keyOf("shard", figure.key, index), kFigureCanvas, [=](QPainter& painter, QSizeF canvas) {
                const auto crack = [&](int number) {
                    Whim whim(figure.key + QString::number(number % kShards));
                    QPolygonF line{{50, 50}};
                    for (const double radius : {13, 27, 42, 110}) {
                        line.append(QPointF(50, 50) +
                                    polar(radius, kTurn * (number - 0.5 + whim(-0.3, 0.3)) / kShards));
                    }
                    return line;
                };
                QPolygonF back = crack(index + 1);
                std::ranges::reverse(back);
                const QPainterPath piece = outline(crack(index) + back);
                draw(painter, figure, {{}, canvas});
                painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
                painter.strokePath(piece, QPen(faded(kInk, 0.8), 0.7));
                cutOut(painter, piece);
            }};
}

Artwork portrait(const Artwork& figure, const Look& look) {
    return {keyOf("portrait", figure.key, look), kFigureCanvas * 2.4, [=](QPainter& painter, QSizeF canvas) {
                const QRectF whole({}, canvas);
                draw(painter, halo(look), whole);
                draw(painter, figure, whole - QMarginsF(14, 14, 14, 14));
            }};
}

} // namespace es::art
