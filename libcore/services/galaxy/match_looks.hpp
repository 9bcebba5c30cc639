// What the rows of the Galaxy look like.
#pragma once

#include "art/artwork.hpp"
#include "galaxy/model/content.hpp"

namespace es::services {

QColor colourOf(const galaxy::Label& label);
art::Artwork globeOf(const galaxy::PlanetDef& def);
/// Nothing for a row without a picture.
std::optional<art::Artwork> rowArtwork(const galaxy::Content& content, std::string_view table,
                                       std::string_view id);

} // namespace es::services
