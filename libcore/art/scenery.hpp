// Paints light and fractured glass.
#pragma once

#include <QImage>

namespace es::art {

/// A pane of dark glass, broken around a point of light. The same seed gives the same cracks.
QImage paintBackdrop(QSize size, const QColor& light, std::uint64_t seed);

/// Light that fades from the centre to nothing.
QImage paintGlow(int size, const QColor& light);

} // namespace es::art
