// Reads JSON text within limits, and says where it goes wrong.
#pragma once

#include "base/json_fwd.hpp"
#include "content/problem.hpp"

#include <string_view>

namespace es::content {

inline constexpr int kMaxNesting = 32;
/// In a JSON text or a sheet.
inline constexpr int kMaxValues = 2'000'000;

/// Throws Invalid, at `place`, for bad syntax, a repeated key, or a text past those limits.
/// With a table in `place` the text is a list of rows, and the problem names the row.
/// Comments are skipped, and 6.0 reads as 6.
Json parseJson(std::string_view text, const Problem& place);

} // namespace es::content
