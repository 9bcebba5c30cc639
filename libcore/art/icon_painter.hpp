// Paints icons flat, for small sizes.
#pragma once

#include "art/artwork.hpp"

namespace es::art {

/// An unknown name gives a plain shard.
void drawIcon(QPainter& painter, const QRectF& box, const QString& name, const QBrush& brush);

/// In `colour`, lit from above, on a clear square.
Artwork flatIcon(const QString& name, const QColor& colour);
QImage paintIcon(const QString& name, int size, const QColor& colour);

} // namespace es::art
