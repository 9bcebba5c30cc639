// Keeps the pixels of the latest costly pictures, for those that are painted over or cut up.
#pragma once

#include "art/artwork.hpp"

namespace es::art {

/// The same artwork, which is painted once for each size. In SVG it stays shapes.
Artwork kept(Artwork artwork);

} // namespace es::art
