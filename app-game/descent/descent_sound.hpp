// The sounds and the music of a descent.
#pragma once

#include "descent/descent_play.hpp"
#include "stage/speaker.hpp"

namespace es::game {

void accompany(DescentPlay& play, Speaker& speaker);

} // namespace es::game
