// The art in a card's window: layered light, a seeded pattern, and the icon in glass with its echoes.
#include "art/cards/parts.hpp"
#include "art/glass.hpp"
#include "art/icon_painter.hpp"
#include "art/own_image.hpp"
#include "art/patterns.hpp"

namespace es::art {
namespace {

/// Attacks burn, defences are cool and powers gleam, whoever owns them.
QColor lightOf(const CardFace& face) {
    switch (face.frame) {
    case Frame::Blade: return {255, 96, 72};
    case Frame::Shield: return {72, 168, 255};
    case Frame::Arch: return {255, 200, 84};
    case Frame::Rough: return {150, 156, 170};
    case Frame::Thorns: return {190, 70, 220};
    default: return face.look.colour;
    }
}

void paintBeams(QPainter& painter, QPointF source, const QColor& light, Whim& whim) {
    QRadialGradient fade(source, 130);
    fade.setColorAt(1, faded(light, 0));
    for (int beam = 0; beam < 13; ++beam) {
        const double angle = whim(0, kTurn);
        fade.setColorAt(0, faded(light, whim(0.08, 0.36)));
        painter.fillPath(
            outline({source, source + polar(200, angle), source + polar(200, angle + whim(0.04, 0.26))}),
            fade);
    }
}

} // namespace

void paintCardArt(QPainter& painter, const QRectF& window, const CardFace& face) {
    const Look& look = face.look;
    if (!look.image.isEmpty()) {
        painter.fillRect(window, shaded(look.colour, 0.75));
        drawCovering(painter, window, decodeImage(look.image));
        return;
    }
    Whim whim(look.seed);
    const QColor light = turned(lightOf(face), whim(-20, face.frame == Frame::Arch ? 2 : 20));
    const QPointF centre = window.center() - QPointF(0, face.frame == Frame::Blade ? 7 : 3);
    const QPointF source = centre + whim.within({-38, -26, 76, 30});
    painter.fillRect(window, ramp(window.topLeft(), window.bottomRight(),
                                  {shaded(light, 0.62), shaded(mixed(light, look.colour, 0.5), 0.8),
                                   shaded(look.colour, 0.72)}));
    {
        const Layer layer(painter);
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
        shine(painter, source, {110, 90}, shaded(light, 0.2), 0.85);
        shine(painter, {2 * centre.x() - source.x(), window.bottom()}, {90, 50}, look.colour, 0.45);
        paintBeams(painter, source, light, whim);
        drawPattern(painter, centre, 104, look.motif, faded(paled(look.colour, 0.3), 0.42), whim);
    }
    const double side = window.height() * 0.78;
    const QRectF box(centre - QPointF(side, side) / 2, QSizeF(side, side));
    const QPointF drift = face.frame == Frame::Blade ? QPointF(-17, 5) : QPointF();
    for (const int echo : {2, 1}) {
        const double grown = drift.isNull() ? side * 0.17 * echo : 0;
        drawIcon(painter, box.translated(drift * echo) + QMarginsF(1, 1, 1, 1) * grown, look.icon,
                 faded(paled(light, 0.3), 0.17 / echo));
    }
    shine(painter, centre, {side * 0.8, side * 0.8}, kNight, 0.8);
    castIcon(painter, box, look.icon, paled(mixed(light, look.colour, whim(0.1, 0.4)), 0.42),
             {.light = paled(light, 0.2), .seed = look.seed, .facet = 0.2, .aura = 0.3, .lift = 0.36});
    for (int i = 0; i < 4; ++i) {
        const QPointF place = whim.within(window);
        glint(painter, place, whim(2, 7), light);
    }
    painter.fillRect(window, ramp(window.topLeft(), window.bottomLeft(),
                                  {faded(kNight, 0.35), Qt::transparent, Qt::transparent, Qt::transparent,
                                   faded(kNight, 0.4)}));
}

} // namespace es::art
