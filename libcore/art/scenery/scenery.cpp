#include "art/scenery/scenery.hpp"

#include "art/scenery/landmarks.hpp"

#include <cmath>

namespace es::art {
namespace {

/// Cracks that run out from a point and are joined by rings, with each pane catching the light its own way.
void paintBreak(QPainter& painter, double reach, const QColor& light, double strength, Whim& whim) {
    constexpr int kRays = 17;
    constexpr int kRings = 7;
    std::array<std::array<QPointF, kRings + 1>, kRays> corners{};
    for (int ray = 0; ray < kRays; ++ray) {
        const double heading = kTurn * (ray + whim(0, 0.7)) / kRays;
        for (int ring = 1; ring <= kRings; ++ring) {
            const double radius = reach * std::pow((ring + whim(-0.4, 0.4)) / kRings, 1.9);
            corners[ray][ring] = polar(radius, heading + whim(-0.07, 0.07));
        }
    }
    for (int ray = 0; ray < kRays; ++ray) {
        const auto& near = corners[ray];
        const auto& far = corners[(ray + 1) % kRays];
        for (int ring = 0; ring < kRings; ++ring) {
            const QPainterPath pane = outline({near[ring], near[ring + 1], far[ring + 1], far[ring]});
            const double sheen = std::pow(whim(), 2);
            painter.fillPath(pane,
                             ramp(near[ring], far[ring + 1],
                                  {faded(light, 0.16 * strength * sheen), faded(kNight, whim(0, 0.3))}));
            painter.strokePath(
                pane,
                QPen(faded(paled(light, 0.5), strength * whim(0.1, 0.6) / (1 + 0.9 * ring)), reach / 1'000));
        }
    }
}

void paintSky(QPainter& painter, const Look& realm, double width) {
    const QColor& light = realm.colour;
    const QRectF sky(0, 0, width, kSkyHeight);
    const QPointF sun = sunOf(realm, width);
    Whim whim(realm.seed);
    painter.fillRect(
        sky, ramp({}, {0, kSkyHeight},
                  {shaded(cooled(light, 100), 0.9), shaded(cooled(light, 45), 0.78), shaded(light, 0.48)}));
    for (int cloud = 0; cloud < 26; ++cloud) {
        const QPointF place = whim.within(sky);
        const QColor colour = cooled(light, whim(0, 80));
        shine(painter, place, QSizeF(260, 62) * whim(0.5, 1.4), cloud % 3 == 0 ? kNight : colour,
              cloud % 3 == 0 ? 0.5 : 0.15);
    }
    for (int star = 0; star < 140; ++star) {
        const QPointF place = whim.within(sky);
        painter.fillPath(diamond(place, 0.9, 0.9),
                         faded(kInk, whim(0.1, 0.7) * (1 - place.y() / kSkyHeight)));
    }
    shine(painter, sun, {520, 380}, light, 0.55);
    {
        const Layer layer(painter);
        painter.translate(sun);
        paintBreak(painter, width * 0.8, light, 1, whim);
    }
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    shine(painter, sun, {150, 150}, paled(light, 0.3), 0.55);
    shine(painter, sun, {330, 7}, paled(light, 0.5), 0.5);
    glint(painter, sun, 44, light);
    if (realm.motif == Motif::Rays) {
        shine(painter, sun, {46, 520}, paled(light, 0.4), 0.8);
    }
}

/// The floor is polished, so it mirrors a small copy of all above it, which blurs as it is stretched.
void paintFloor(QPainter& painter, const Look& realm, QSizeF size) {
    const QRectF floor({}, size);
    const QSizeF above(size.width(), kSkyHeight);
    QImage mirror = render(scenery(realm, Depth::Sky), above, 0.16);
    for (const Depth depth : {Depth::Far, Depth::Near}) {
        QPainter(&mirror).drawImage(0, 0, render(scenery(realm, depth), above, 0.16));
    }
    painter.drawImage(QRectF(0, 0, size.width(), size.height() * 1.05), mirror.mirrored());
    painter.fillRect(
        floor, ramp({}, floor.bottomLeft(),
                    {faded(kNight, 0.25), faded(kNight, 0.66), faded(kNight, 0.84), faded(kNight, 0.95)}));
    const QPointF foot(sunOf(realm, size.width()).x(), size.height() * 0.2);
    {
        Whim whim(realm.seed + "floor");
        const Layer layer(painter);
        painter.translate(foot);
        painter.scale(1, 0.2);
        paintBreak(painter, size.width() * 1.3, realm.colour, 0.75, whim);
    }
    shine(painter, foot, {size.width() * 0.55, size.height() * 0.22}, realm.colour, 0.2);
}

void paintMist(QPainter& painter, const Look& realm, QSizeF size) {
    Whim whim(realm.seed + "mist");
    for (int i = 0; i < 22; ++i) {
        const QPointF place = whim.within({0, size.height() * 0.38, size.width(), size.height() * 0.24});
        shine(painter, place, {size.width() * whim(0.08, 0.2), size.height() * 0.37},
              paled(realm.colour, 0.2), 0.17);
    }
}

} // namespace

Artwork scenery(const Look& realm, Depth depth) {
    return {keyOf("scenery", realm, static_cast<int>(depth)),
            {},
            [=](QPainter& painter, QSizeF size) {
                if (depth == Depth::Floor) {
                    paintFloor(painter, realm, size);
                } else if (depth == Depth::Mist) {
                    paintMist(painter, realm, size);
                } else {
                    const double scale = size.height() / kSkyHeight;
                    painter.scale(scale, scale);
                    depth == Depth::Sky
                        ? paintSky(painter, realm, size.width() / scale)
                        : paintLandmarks(painter, realm, size.width() / scale, depth == Depth::Near);
                }
            },
            depth == Depth::Sky || depth == Depth::Floor};
}

} // namespace es::art
