// What stands between the sky and the floor.
#pragma once

#include "art/light.hpp"
#include "art/look.hpp"

namespace es::art {

/// Scenery is painted this high, down to the horizon, and as wide as its shape makes it.
inline constexpr double kSkyHeight = 400;

/// Where the realm's light comes from.
QPointF sunOf(const Look& realm, double width);
void paintLandmarks(QPainter& painter, const Look& realm, double width, bool near);

} // namespace es::art
