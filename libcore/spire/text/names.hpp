// Names for heroes, made up from syllables.
#pragma once

#include "base/rng.hpp"

#include <string>

namespace es::spire {

/// A given name and a byname, such as "Maren Ashwake", of at most 24 letters.
std::string heroName(Rng rng);

} // namespace es::spire
