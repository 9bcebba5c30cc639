// Picks the music for where the hero is, and the sounds of what happens between fights.
#pragma once

#include "run/play.hpp"
#include "stage/speaker.hpp"

namespace es::game {

/// From now on, for as long as both live.
void accompany(Play& play, Speaker& speaker);

} // namespace es::game
