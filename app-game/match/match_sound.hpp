// The sounds and the music of a match.
#pragma once

#include "match/match_play.hpp"
#include "stage/speaker.hpp"

namespace es::game {

void accompany(MatchPlay& play, Speaker& speaker);

} // namespace es::game
