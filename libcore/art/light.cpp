#include "art/light.hpp"

#include <cmath>

namespace es::art {

QColor faded(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](float a, float b) {
        return std::lerp(a, b, static_cast<float>(std::clamp(share, 0.0, 1.0)));
    };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()), mix(from.alphaF(), to.alphaF()));
}

QColor turned(const QColor& colour, double degrees) {
    return QColor::fromHsv((colour.hsvHue() + static_cast<int>(degrees) + 720) % 360, colour.hsvSaturation(),
                           colour.value())
        .toRgb();
}

QColor cooled(const QColor& colour, double degrees) {
    return turned(colour, std::clamp(std::remainder(250.0 - colour.hsvHue(), 360), -degrees, degrees));
}

QColor shaded(const QColor& colour, double depth) {
    const auto channel = [&](float own, float night, double steepness) {
        const double left = std::pow(1 - std::clamp(depth, 0.0, 1.0), steepness);
        // Weak channels die first, so that a colour deepens instead of turning grey.
        return static_cast<float>(night + (std::pow(own, 1 + depth) - night) * left);
    };
    return QColor::fromRgbF(channel(colour.redF(), kNight.redF(), 1.05),
                            channel(colour.greenF(), kNight.greenF(), 1.15),
                            channel(colour.blueF(), kNight.blueF() * 1.3F, 0.85));
}

QColor paled(const QColor& colour, double share) {
    return mixed(colour, QColor(255, 252, 244), share);
}

QLinearGradient ramp(QPointF from, QPointF to, std::initializer_list<QColor> colours) {
    QLinearGradient gradient(from, to);
    double step = 0;
    for (const QColor& colour : colours) {
        gradient.setColorAt(step++ / static_cast<double>(colours.size() - 1), colour);
    }
    return gradient;
}

void shine(QPainter& painter, QPointF centre, QSizeF reach, const QColor& light, double strength) {
    constexpr int kSteps = 8;
    QRadialGradient gradient({}, 1);
    for (int step = 0; step <= kSteps; ++step) {
        const double left = 1 - static_cast<double>(step) / kSteps;
        gradient.setColorAt(1 - left, faded(light, strength * left * left));
    }
    const Layer layer(painter);
    painter.translate(centre);
    painter.scale(reach.width(), reach.height());
    painter.fillRect(QRectF(-1, -1, 2, 2), gradient);
}

void glint(QPainter& painter, QPointF centre, double reach, const QColor& light) {
    shine(painter, centre, {reach, reach}, light, 0.7);
    painter.fillPath(diamond(centre, reach, reach * 0.09), paled(light, 0.8));
    painter.fillPath(diamond(centre, reach * 0.09, reach), paled(light, 0.8));
}

QPointF polar(double radius, double angle) {
    return radius * QPointF(std::cos(angle), std::sin(angle));
}

QPainterPath outline(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath chamfered(const QRectF& box, double cut) {
    const QPointF across(cut, 0);
    const QPointF down(0, cut);
    return outline({box.topLeft() + down, box.topLeft() + across, box.topRight() - across,
                    box.topRight() + down, box.bottomRight() - down, box.bottomRight() - across,
                    box.bottomLeft() + across, box.bottomLeft() - down});
}

QPainterPath diamond(QPointF centre, double across, double down) {
    return outline({centre - QPointF(0, down), centre + QPointF(across, 0), centre + QPointF(0, down),
                    centre - QPointF(across, 0)});
}

QImage rasterise(const QPainter& painter, const QRectF& area, const std::function<void(QPainter&)>& paint) {
    const double density = std::sqrt(std::abs(painter.transform().determinant()));
    QImage image((area.size() * density).toSize().expandedTo({4, 4}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter own(&image);
    own.setRenderHints(painter.renderHints());
    own.setPen(Qt::NoPen);
    own.scale(image.width() / area.width(), image.height() / area.height());
    own.translate(-area.topLeft());
    paint(own);
    return image;
}

void composite(QPainter& painter, const QRectF& area, const std::function<void(QPainter&)>& paint) {
    painter.drawImage(area, rasterise(painter, area, paint));
}

void cutOut(QPainter& painter, const QPainterPath& shape) {
    QPainterPath outside;
    outside.addRect(
        painter.transform().inverted().mapRect(QRectF(painter.viewport()).adjusted(-2, -2, 2, 2)));
    outside.addPath(shape);
    const Layer layer(painter);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.fillPath(outside, Qt::black);
}

QList<QPolygonF> facets(const QRectF& area, QSizeF size, Whim& whim) {
    const int columns = static_cast<int>(area.width() / size.width()) + 3;
    const int rows = static_cast<int>(area.height() / size.height()) + 3;
    QList<QPointF> corners;
    for (int i = 0; i < rows * columns; ++i) {
        const int row = i / columns;
        const QPointF step = QPointF(i % columns - 0.5, row - 0.5) + whim.within({-0.38, -0.38, 0.76, 0.76});
        corners.append(area.topLeft() + QPointF(step.x() * size.width(), step.y() * size.height()));
    }
    QList<QPolygonF> triangles;
    for (int i = 0; i + columns + 1 < corners.size(); ++i) {
        if (i % columns + 1 < columns) {
            QPolygonF quad{corners[i], corners[i + 1], corners[i + columns + 1], corners[i + columns]};
            std::ranges::rotate(quad, quad.begin() + (whim() < 0.5 ? 1 : 0));
            triangles.append(QPolygonF{quad[0], quad[1], quad[2]});
            triangles.append(QPolygonF{quad[2], quad[3], quad[0]});
        }
    }
    return triangles;
}

QPointF middleOf(const QPolygonF& triangle) {
    return (triangle[0] + triangle[1] + triangle[2]) / 3;
}

} // namespace es::art
