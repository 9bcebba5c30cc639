// Draws each motif as lines of light.
#pragma once

#include "art/light.hpp"
#include "base/motif.hpp"

namespace es::art {

/// Fills the square from (-1, -1) to (1, 1).
QPainterPath patternOf(Motif motif, Whim& whim);

/// The pattern around `centre`, fading as it goes out to `reach`.
void drawPattern(QPainter& painter, QPointF centre, double reach, Motif motif, const QColor& light,
                 Whim& whim);

} // namespace es::art
