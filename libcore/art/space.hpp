// The planets, ships and sky of the Galaxy.
#pragma once

#include "art/artwork.hpp"
#include "art/look.hpp"

namespace es::art {

/// A ball of cut glass, which takes up the middle 60% of a square.
Artwork globe(const Look& look, bool ringed);
/// An owner's ring, which takes up the middle two thirds of a square, in its light.
Artwork aura(const QColor& colour);
/// A sign on a dark disc.
Artwork badge(const QString& icon, const QColor& colour, const QColor& edge);
/// It points to the right.
Artwork warship(const QColor& colour);
/// Of any size.
Artwork starfield();

struct Trace {
    QColor colour;
    QList<int> values; ///< From cycle 0.
};
inline std::size_t qHash(const Trace& trace, std::size_t start = 0) {
    return qHashMulti(start, trace.colour.rgb(), trace.values);
}
/// Lines over the cycles, with their axes, at any size.
Artwork historyChart(const QList<Trace>& traces);

} // namespace es::art
