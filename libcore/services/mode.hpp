// Tells the game modes apart.
#pragma once

#include "base/names.hpp"

#include <array>
#include <cstdint>

namespace es::services {

enum class Mode : std::uint8_t { Spire, Abyss, Galaxy };
constexpr auto namesOf(Mode /*term*/) {
    return std::to_array<std::string_view>({"spire", "abyss", "galaxy"});
}

/// The name of a table starts with that of its mode, unless it is the card game's.
constexpr Mode modeOfTable(std::string_view table) {
    const auto mode = termNamed<Mode>(table.substr(0, table.find('_')));
    return std::to_underlying(mode) < kNames<Mode>.size() ? mode : Mode::Spire;
}

} // namespace es::services
