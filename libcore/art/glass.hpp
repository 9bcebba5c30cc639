// Turns a flat shape into a piece of cut glass with a light inside.
#pragma once

#include "art/light.hpp"

namespace es::art {

struct Glass {
    /// What shines through its seams, and on its far edge.
    QColor light;
    QString seed;
    /// How wide a facet is, as a share of the whole.
    double facet = 0.13;
    /// How strongly light spills around it.
    double aura = 0.5;
    /// How much brighter than usual it is.
    double lift = 0.1;
    /// The main light comes from the right.
    bool mirrored = false;
};

/// `shape` paints inside `box`, in the glass's own colours. Light spills up to a tenth beyond the box.
void castGlass(QPainter& painter, const QRectF& box, const Glass& glass,
               const std::function<void(QPainter&)>& shape);
/// An icon, from `colour` at its top to a deeper, neighbouring hue at its foot.
void castIcon(QPainter& painter, const QRectF& box, const QString& icon, const QColor& colour,
              const Glass& glass);

} // namespace es::art
