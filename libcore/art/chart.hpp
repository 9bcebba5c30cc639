// The paths and the fog of a map.
#pragma once

#include "art/artwork.hpp"

#include <QColor>
#include <QLineF>

namespace es::art {

/// Each kind has its own line, so that none depends on its colour.
enum class Trail : std::uint8_t { Lost, Ahead, Open, Marked, Walked };

struct Chart {
    /// All places lie within the unit square.
    QList<std::pair<QLineF, Trail>> trails;
    QList<QPointF> fog;
    QColor light;
};

Artwork chart(const Chart& plan);

} // namespace es::art
