// The glass that controls are made of.
#pragma once

#include "art/artwork.hpp"

#include <QColor>

namespace es::art {

/// A pane with cut corners and a metal edge, at any size. `tint` lights it from within by `glow`, from 0
/// to 1.
Artwork plate(const QColor& edge, const QColor& tint, double glow, double cut, bool braced);
/// A cut stone with eight sides.
Artwork gem(const QColor& colour);
/// A round setting for an icon on the map.
Artwork medallion(const QColor& edge, const QColor& tint);
/// Light that fades from the centre to nothing.
Artwork glow(const QColor& light);
/// A line that fades at both ends, with a stone in the middle.
Artwork rule(const QColor& colour);
/// Points to the right.
Artwork chevron(const QColor& colour);
/// The trail of a blow, from left to right.
Artwork slash(const QColor& colour);
/// A dome of Block.
Artwork barrier(const QColor& colour);

/// A splinter in `kSparkFrames` turns side by side, and then a soft dot.
Artwork sparks(const QColor& colour);
inline constexpr int kSparkFrames = 8;

} // namespace es::art
