// The values of a row as the text of cells, for the grid and for spreadsheets.
#pragma once

#include "content/paths.hpp"

#include <optional>

namespace es::content {

/// A number, a flag, a text, a range, or a list of ids or numbers.
bool fitsCell(const Type& type);

/// The text of a value that fits a cell, or of an empty list or object.
std::string cellText(const Type& type, const Json& value);

struct Cell {
    const Path* path;
    std::optional<std::string> text; ///< Without any, the value is taken out.
};

/// `row` with these cells written into it. Text that is not of its field's type stays text, for validation to
/// report.
Json withCells(const Type& type, Json row, std::span<const Cell> cells);

} // namespace es::content
