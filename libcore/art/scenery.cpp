#include "art/scenery.hpp"

#include "base/rng.hpp"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace es::art {
namespace {

QColor faded(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QRadialGradient glow(QPointF centre, double radius, const QColor& light, double strength) {
    QRadialGradient gradient(centre, radius);
    constexpr int kSteps = 8;
    for (int step = 0; step <= kSteps; ++step) {
        const double distance = static_cast<double>(step) / kSteps;
        gradient.setColorAt(distance, faded(light, strength * (1 - distance) * (1 - distance)));
    }
    return gradient;
}

} // namespace

QImage paintBackdrop(QSize size, const QColor& light, std::uint64_t seed) {
    constexpr int kRays = 15;
    constexpr int kRings = 6;
    Rng rng = Rng(seed).fork("backdrop");
    const auto chance = [&] { return rng.below(1'000) / 1'000.0; };
    const double reach = std::hypot(size.width(), size.height());
    const QPointF impact(size.width() * (0.35 + 0.3 * chance()), size.height() * (0.2 + 0.2 * chance()));

    QImage image(size, QImage::Format_RGB32);
    image.fill(QColor(7, 8, 14));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(image.rect(), glow(impact, reach * 0.62, light, 0.3));

    std::array<std::array<QPointF, kRings + 1>, kRays> corners;
    for (int ray = 0; ray < kRays; ++ray) {
        const double heading = 2 * std::numbers::pi * (ray + 0.7 * chance()) / kRays;
        corners[ray][0] = impact;
        for (int ring = 1; ring <= kRings; ++ring) {
            const double angle = heading + 0.12 * (chance() - 0.5);
            const double radius = reach * std::pow((ring + 0.8 * chance() - 0.4) / kRings, 1.9);
            corners[ray][ring] = impact + radius * QPointF(std::cos(angle), std::sin(angle));
        }
    }
    for (int ray = 0; ray < kRays; ++ray) {
        const auto& near = corners[ray];
        const auto& far = corners[(ray + 1) % kRays];
        for (int ring = 0; ring < kRings; ++ring) {
            QLinearGradient sheen(near[ring], far[ring + 1]);
            sheen.setColorAt(0, faded(light, 0.1 * chance() * chance()));
            sheen.setColorAt(1, faded(Qt::black, 0.4 * chance()));
            painter.setBrush(sheen);
            painter.setPen(
                QPen(faded(light.lighter(), (0.02 + 0.1 * chance()) / (1 + 0.4 * ring)), reach / 1'400));
            painter.drawPolygon(QPolygonF{near[ring], near[ring + 1], far[ring + 1], far[ring]});
        }
    }
    QLinearGradient dusk(0, size.height() * 0.45, 0, size.height());
    dusk.setColorAt(0, faded(Qt::black, 0));
    dusk.setColorAt(1, faded(Qt::black, 0.55));
    painter.fillRect(image.rect(), dusk);
    return image;
}

QImage paintGlow(int size, const QColor& light) {
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter(&image).fillRect(image.rect(), glow({size / 2.0, size / 2.0}, size / 2.0, light, 1));
    return image;
}

} // namespace es::art
