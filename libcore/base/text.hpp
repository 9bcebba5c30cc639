// Small helpers for ids, seeds and English phrases.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace es {

/// Compares ids; only ASCII letters have a case here.
bool equalIgnoringCase(std::string_view a, std::string_view b);

/// Without the spaces and tabs at its ends.
std::string_view trimmed(std::string_view text);

/// The trimmed parts between any of `separators`, without the empty ones.
std::vector<std::string> split(std::string_view text, std::string_view separators);

/// A decimal number of up to 64 bits and nothing else, as seeds are written.
std::optional<std::uint64_t> parseUnsigned(std::string_view text);

/// A seed from the operating system, short enough to read out.
std::uint64_t freshSeed();

/// Joins the parts that are not empty.
std::string join(std::span<const std::string> parts, std::string_view separator);

/// "1 card", "2 cards".
std::string counted(std::int64_t count, std::string_view noun);

/// `text` with each {Name} replaced by `fill("Name")`. What is filled in is not read again.
std::string fillBlanks(std::string_view text, const std::function<std::string(std::string_view)>& fill);

/// Text on one line and without control characters, whatever it held.
std::string printable(std::string text);

std::string lowered(std::string text);
std::string capitalised(std::string text);
std::string uncapitalised(std::string text);

} // namespace es
