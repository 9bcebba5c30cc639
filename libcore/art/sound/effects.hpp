// What each sound effect is made of.
#pragma once

#include "art/sound/choir.hpp"
#include "art/sound/names.hpp"

namespace es::art {

/// Starts the notes of `sound`, a little differently each time. Its chimes are in `key`, in semitones from A.
void strike(Sound sound, float pan, int key, Rng& rng, Choir& choir);

} // namespace es::art
