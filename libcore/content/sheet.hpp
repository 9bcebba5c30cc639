// A table as a spreadsheet: a line for each row, and a column for each place that holds a value.
#pragma once

#include "content/schema.hpp"
#include "content/tables.hpp"

namespace es::content {

/// A header of paths, then the rows. Every field of the table has a column, so reading it back sets them all.
std::string sheetText(const TableSchema& table, const Rows& rows, char separator = ',');

/// Whether `line` has a cell that says "id", and so is a header.
bool isSheetHeader(std::string_view line);

/// The rows that the sheet lists: those of `base` with the sheet's cells written into them, or new ones.
/// A blank cell takes its value out. Throws Invalid at `place`.
Rows rowsFromSheet(const TableSchema& table, std::string_view text, const Rows& base, const Problem& place);

} // namespace es::content
