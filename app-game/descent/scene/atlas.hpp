// Every picture of a biome's scenes on one sheet, at exactly the scale that they are shown at.
#pragma once

#include "abyss/rules/descent.hpp"
#include "art/artwork.hpp"
#include "descent/scene/mesh.hpp"

namespace es::game {

QColor colourOf(abyss::Element element);
QColor colourOf(abyss::Affix affix);

/// The colours of numbers that float up.
enum class Tone : std::uint8_t { Plain, Critical, Hurt, Healed };

struct Figure {
    Sprite body;
    Sprite flash;
    QColor colour;
};

struct Atlas {
    /// `tilePixels` is how wide a tile is on the screen.
    Atlas(const abyss::Descent& descent, int tilePixels);

    /// A tile of `paving` or `walls`, which repeat.
    static Sprite tileOf(const Sprite& sheet, abyss::Tile tile);

    art::Artwork sheet; ///< Its canvas is its size in pixels.
    QColor stone;
    Sprite paving;
    Sprite walls;
    Sprite cracks;
    Sprite sigil;
    std::array<Sprite, 4> crystals;
    Sprite stairs;
    Sprite brazier;
    Sprite tablet;
    std::array<Sprite, 2> reliquary; ///< Shut and open.
    Sprite orb;
    Sprite skull;
    Sprite weapon;
    Figure hero;
    std::vector<Figure> kinds;
    std::array<std::array<Sprite, 10>, 4> digits; ///< By Tone.
    std::vector<Sprite> feats;
};

} // namespace es::game
