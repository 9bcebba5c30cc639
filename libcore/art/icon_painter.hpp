// Paints icons in the game's manner.
#pragma once

#include <QImage>

namespace es::art {

/// The icon in `colour`, lit from above, on a clear square. An unknown name gives a plain shard.
QImage paintIcon(const QString& name, int size, const QColor& colour);

} // namespace es::art
