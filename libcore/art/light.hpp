// Colour, light and chance: what all painting here is done with.
#pragma once

#include "base/rng.hpp"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace es::art {

inline constexpr QColor kNight(7, 8, 16);
inline constexpr QColor kInk(238, 240, 248);
inline constexpr QColor kGold(240, 198, 116);
inline constexpr double kTurn = 2 * std::numbers::pi;

QColor faded(QColor colour, double alpha);
QColor mixed(const QColor& from, const QColor& to, double share);
QColor turned(const QColor& colour, double degrees);
/// Turned towards indigo by the shorter way, and no further than `degrees`.
QColor cooled(const QColor& colour, double degrees);
/// The colour in shadow, from itself at 0 to night at 1. Shadows here lean to violet.
QColor shaded(const QColor& colour, double depth);
QColor paled(const QColor& colour, double share);

/// The colours at even steps from one point to the other.
QLinearGradient ramp(QPointF from, QPointF to, std::initializer_list<QColor> colours);
/// An oval of light that fades to nothing at its edge.
void shine(QPainter& painter, QPointF centre, QSizeF reach, const QColor& light, double strength);
/// A four-pointed glint.
void glint(QPainter& painter, QPointF centre, double reach, const QColor& light);

QPointF polar(double radius, double angle);
QPainterPath outline(const QPolygonF& corners);
QPainterPath chamfered(const QRectF& box, double cut);
QPainterPath diamond(QPointF centre, double across, double down);

/// Puts the painter back as it was.
class Layer {
public:
    explicit Layer(QPainter& painter) : painter_(painter) { painter.save(); }
    ~Layer() { painter_.restore(); }
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;

private:
    QPainter& painter_;
};

/// Paints `area` as pixels of its own and lays them on: for blending and masking, which SVG output lacks.
void composite(QPainter& painter, const QRectF& area, const std::function<void(QPainter&)>& paint);
/// The pixels that `area` would take up.
QImage rasterise(const QPainter& painter, const QRectF& area, const std::function<void(QPainter&)>& paint);
/// Within `composite`: clears all that lies outside `shape`, with a smooth edge.
void cutOut(QPainter& painter, const QPainterPath& shape);

/// Cosmetic chance, apart from every stream of the rules.
class Whim {
public:
    explicit Whim(const QString& seed) : rng_(hashText(seed.toStdString())) {}

    double operator()(double low = 0, double high = 1) {
        return low + (high - low) * rng_.below(10'000) / 10'000;
    }
    QPointF within(const QRectF& area) {
        const double x = (*this)(area.left(), area.right());
        return {x, (*this)(area.top(), area.bottom())};
    }

private:
    Rng rng_;
};

/// Uneven triangles, about `size` across, that cover `area`.
QList<QPolygonF> facets(const QRectF& area, QSizeF size, Whim& whim);
QPointF middleOf(const QPolygonF& triangle);

} // namespace es::art
