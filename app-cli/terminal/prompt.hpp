// Reads the player's lines.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace es::cli {

/// The next line of standard input as it is; nothing once that has ended.
std::optional<std::string> typedLine();

/// The next line in lower case; "q" once the input has ended.
std::string readLine();

/// The position that `line` names in a list numbered from 1.
std::optional<std::size_t> numberIn(const std::string& line, std::size_t count);

/// Lists the options under a question and waits for one; a single option is taken unasked. Nothing if the
/// player quits.
std::optional<std::size_t> pick(const std::string& question, const std::vector<std::string>& options);

} // namespace es::cli
