// Creatures and heroes, as layers that the game moves apart.
#pragma once

#include "art/artwork.hpp"
#include "art/look.hpp"

namespace es::art {

/// Each is painted on a square. The feet are a tenth above its foot.
Artwork creature(const Look& look);

struct HeroLook {
    QString portrait;
    QColor colour;
    Look heroClass;
    Look faction;
};
/// Looks to the right.
Artwork hero(const HeroLook& look);

/// A thing in glass, such as a relic, or the sign of a class.
Artwork emblem(const Look& look);
/// The ring of light behind a figure.
Artwork halo(const Look& look);
/// The white shape of a figure, for the instant that it is hit.
Artwork flash(const Artwork& figure);

inline constexpr int kShards = 9;
/// One of the pieces that a figure breaks into, where it lay. They go clockwise from the right.
Artwork shard(const Artwork& figure, int index);

/// All layers of a figure together, for previews and sheets.
Artwork portrait(const Artwork& figure, const Look& look);

} // namespace es::art
