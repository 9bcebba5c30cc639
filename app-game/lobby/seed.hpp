// The seed that a player types.
#pragma once

#include "base/error.hpp"
#include "base/text.hpp"

#include <QObject>

namespace es::game {

/// A random one for no text. Throws an Error for a text that is none.
inline std::uint64_t seedFrom(const QString& text) {
    const std::optional<std::uint64_t> seed =
        text.trimmed().isEmpty() ? freshSeed() : parseUnsigned(text.trimmed().toStdString());
    if (!seed) {
        fail("{}", QObject::tr("A seed is a whole number from 0 to %1").arg(UINT64_MAX).toStdString());
    }
    return *seed;
}

} // namespace es::game
