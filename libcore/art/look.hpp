// What a row of content is painted from.
#pragma once

#include "base/motif.hpp"

#include <QColor>
#include <QString>

namespace es::art {

struct Look {
    QString icon;
    QColor colour;
    Motif motif = Motif::Shards;
    QString seed;     ///< Any text; it picks the facets and the pattern.
    QByteArray image; ///< A designer's own PNG or JPEG, in Base64.
};

inline std::size_t qHash(const Look& look, std::size_t start = 0) {
    return qHashMulti(start, look.icon, look.colour.rgb(), static_cast<int>(look.motif), look.seed,
                      look.image);
}

} // namespace es::art
