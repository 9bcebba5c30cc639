// Lines of cells, as spreadsheets save and copy them.
#pragma once

#include "content/problem.hpp"

#include <functional>
#include <span>

namespace es::content {

/// As many as spreadsheets hold.
inline constexpr std::size_t kMaxColumns = 16'384;

struct CsvFormat {
    char separator = ',';
    int firstLine = 1;
};

/// Calls `visit(line, cells)` for each line that is not empty. Throws Invalid at `place` for broken quoting.
void readCsv(std::string_view text, CsvFormat format, const Problem& place,
             const std::function<void(int, std::vector<std::string>&)>& visit);

/// Spreadsheets copy a cell's quotes as they are, unless it holds a tab or a line break. This quotes such
/// text as a file would be.
std::string fromClipboard(std::string_view text);

/// Takes the first line off `text`, with whichever line break ends it.
std::string_view takeLine(std::string_view& text);

/// With its line break.
std::string csvLine(std::span<const std::string> cells, char separator = ',');

/// Puts an apostrophe before text that a spreadsheet would run as a formula, turn into a number or a date, or
/// take for an empty cell.
std::string guarded(std::string text);
std::string unguarded(std::string cell);

} // namespace es::content
