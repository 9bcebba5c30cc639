#include "art/glass.hpp"

#include "art/field.hpp"
#include "art/icon_painter.hpp"

#include <QVector3D>

#include <cmath>

namespace es::art {
namespace {

constexpr double kMargin = 0.1;

float rise(float value, float from, float to) {
    const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

QVector3D vectorOf(QRgb colour) {
    return QVector3D(static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)),
                     static_cast<float>(qBlue(colour))) /
           255;
}

/// Each facet is flat: red and green hold its tilt, and blue how pale it is.
QImage cutFacets(const Field& bulge, double unit, const Glass& glass) {
    QImage image(bulge.width, bulge.height, QImage::Format_RGB32);
    image.fill(Qt::gray);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    Whim whim(glass.seed);
    for (const QPolygonF& facet : facets(image.rect(), QSizeF(0.85, 1.15) * unit * glass.facet, whim)) {
        const QPoint middle = middleOf(facet).toPoint();
        const QPointF tilt =
            bulge.slope(middle.x(), middle.y()) * unit * -0.075 + whim.within({-0.2, -0.2, 0.4, 0.4});
        const auto channel = [](double value) {
            return std::clamp(static_cast<int>(128 + 127 * value), 0, 255);
        };
        const QColor colour(channel(tilt.x()), channel(tilt.y()), channel(whim(-1, 1)));
        painter.setPen(QPen(colour, 1));
        painter.setBrush(colour);
        painter.drawPolygon(facet);
    }
    return image;
}

/// The colour of a pane that faces `normal`.
QVector3D lit(QVector3D own, QVector3D normal, QVector3D light, float lift) {
    static const QVector3D key = QVector3D(-0.5F, -0.68F, 0.54F).normalized();
    static const QVector3D gleam = (key + QVector3D(0, 0, 1)).normalized();
    const float facing = QVector3D::dotProduct(normal, key) + lift;
    const QVector3D shadow = own * own * 0.2F + QVector3D(0.025F, 0.02F, 0.085F);
    const QVector3D deep = own * own * 0.55F + own * 0.12F + QVector3D(0, 0, 0.05F);
    QVector3D colour =
        shadow + (deep - shadow) * rise(facing, -0.15F, 0.42F) + (own - deep) * rise(facing, 0.35F, 0.78F);
    colour +=
        (QVector3D(1, 0.98F, 0.92F) - colour) *
        (0.45F * rise(facing, 0.72F, 1.12F) + 0.4F * rise(QVector3D::dotProduct(normal, gleam), 0.975F, 1));
    return colour + light * 0.75F * rise(0.85F * normal.x() + 0.4F * normal.y(), 0.42F, 0.85F);
}

void shade(QImage& image, double unit, const Glass& glass) {
    const Field panes(image);
    const Field bevel = panes.blurred(std::max(unit * 0.017, 1.0));
    // The body is the panes with their thin gaps closed, and whatever those shut in.
    Field body = panes.blurred(unit * 0.04);
    std::ranges::transform(body.values, panes.values, body.values.begin(),
                           [](float near, float own) { return std::max(own, rise(near, 0.5F, 0.6F)); });
    const Field holes = panes.enclosed();
    const Field bulge = body.blurred(unit * 0.14);
    const Field edge = body.blurred(std::max(unit * 0.014, 1.0));
    const Field spill = body.blurred(unit * kMargin * 0.9);
    Field seams = panes;
    for (std::size_t i = 0; i < seams.values.size(); ++i) {
        const float inside = std::max(holes.values[i], body.values[i] * 0.8F);
        seams.values[i] = inside * (1 - panes.values[i]) * rise(bulge.values[i], 0.42F, 0.85F);
    }
    const Field bloom = seams.blurred(unit * 0.04);
    const QImage cuts = cutFacets(bulge, unit, glass);

    const QVector3D light = vectorOf(glass.light.rgb());
    const QVector3D lead(0.02F, 0.02F, 0.05F);
    const float side = glass.mirrored ? -1 : 1;
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (int i = 0; i < std::ssize(panes.values); ++i) {
        const int x = i % panes.width;
        const int y = i / panes.width;
        float alpha = spill.values[i] * static_cast<float>(glass.aura);
        QVector3D colour = light * alpha;
        const auto lay = [&](QVector3D over, float cover) {
            colour += (over - colour) * cover;
            alpha += (1 - alpha) * cover;
        };
        lay(lead, rise(edge.values[i], 0.04F, 0.3F));
        lay(light + (QVector3D(1, 1, 1) - light) * 0.6F * rise(bloom.values[i], 0.3F, 0.9F),
            std::min(seams.values[i] * 1.15F, 1.0F) * rise(1 - bevel.values[i], 0.35F, 0.75F));
        if (panes.values[i] > 0) {
            const QVector3D cut = vectorOf(reinterpret_cast<const QRgb*>(cuts.constBits())[i]);
            const QPointF tilt = QPointF(2 * cut.x() - 1, 2 * cut.y() - 1) -
                                 (bevel.slope(x, y) * 0.02 + bulge.slope(x, y) * 0.05) * unit;
            const QVector3D normal =
                QVector3D(side * static_cast<float>(tilt.x()), static_cast<float>(tilt.y()), 0.85F)
                    .normalized();
            lay(lit(vectorOf(qUnpremultiply(pixels[i])), normal, light,
                    static_cast<float>(0.34 * (0.45 - 1.0 * y / panes.height) + glass.lift) +
                        0.14F * (cut.z() - 0.5F)),
                panes.values[i]);
        }
        colour += light * bloom.values[i] * 0.45F * alpha;
        const auto channel = [&](float value) { return static_cast<int>(255 * std::min(value, alpha)); };
        pixels[i] = qRgba(channel(colour.x()), channel(colour.y()), channel(colour.z()), channel(alpha));
    }
}

} // namespace

void castGlass(QPainter& painter, const QRectF& box, const Glass& glass,
               const std::function<void(QPainter&)>& shape) {
    const double unit = std::max(box.width(), box.height());
    const QRectF area = box + QMarginsF(1, 1, 1, 1) * unit * kMargin;
    QImage image = rasterise(painter, area, shape);
    shade(image, unit * image.width() / area.width(), glass);
    painter.drawImage(area, image);
}

void castIcon(QPainter& painter, const QRectF& box, const QString& icon, const QColor& colour,
              const Glass& glass) {

    castGlass(painter, box, glass, [&](QPainter& own) {
        drawIcon(own, box, icon, ramp(box.topLeft(), box.bottomLeft(), {colour, colour, cooled(colour, 30)}));
    });
}

} // namespace es::art
