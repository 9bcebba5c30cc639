// What players see of a row, in compiled content.
#pragma once

#include "base/json_fwd.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace es::content {

/// In place of a row, or of a place in any other list.
inline constexpr int kNone = -1;

struct Label {
    std::string id;
    std::string name;
    std::string icon;
    std::string colour;
    std::string motif;
    std::string image;
    std::string lore;
};

Label labelOf(const Json& row);

template <class Def>
std::optional<int> findRow(const std::vector<Def>& rows, std::string_view id) {
    const auto found =
        std::ranges::find(rows, id, [](const Def& row) -> std::string_view { return row.label.id; });
    return found == rows.end() ? std::nullopt : std::optional(static_cast<int>(found - rows.begin()));
}

} // namespace es::content
