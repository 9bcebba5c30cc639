// What the rows of the Abyss look like.
#pragma once

#include "abyss/model/content.hpp"
#include "art/figures.hpp"

namespace es::services {

art::Look lookOf(const abyss::Label& label);
art::HeroLook heroLook(const abyss::ClassDef& def);
/// In the colour of its archetype.
art::Look boonLook(const abyss::Content& content, const abyss::Boon& boon);

/// The picture of a row as players see it; nothing for a table without pictures, or an unknown id.
std::optional<art::Artwork> rowArtwork(const abyss::Content& content, std::string_view table,
                                       std::string_view id);

} // namespace es::services
