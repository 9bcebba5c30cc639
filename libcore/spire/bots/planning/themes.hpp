// What cards and handlers supply and what they feed on, read from their effects.
#pragma once

#include "spire/model/content.hpp"

#include <bitset>

namespace es::spire {

/// A bit for each of a few mechanics, and for each status; in very large content, statuses share bits.
using ThemeSet = std::bitset<256>;

struct Themes {
    ThemeSet gives;
    ThemeSet wants;
};

Themes themesOfCard(const Content& content, const CardDef& card);
Themes themesOfHandler(const Content& content, const HandlerDef& handler);
Themes themesOfAbility(const Content& content, const Playable& ability);

} // namespace es::spire
