// A picture on its way from a view-model to an ArtItem.
#pragma once

#include "art/artwork.hpp"

#include <QtQmlIntegration>

namespace es::game {

struct ArtView {
    Q_GADGET
    QML_VALUE_TYPE(artView)
    Q_PROPERTY(bool blank READ blank CONSTANT)

public:
    art::Artwork artwork;

    [[nodiscard]] bool blank() const { return artwork.key.isEmpty(); }
    bool operator==(const ArtView&) const = default;
};

} // namespace es::game
