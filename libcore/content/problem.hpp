// What is wrong with a piece of content, and where.
#pragma once

#include "base/error.hpp"

#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace es::content {

/// Parts that do not apply are empty.
struct Problem {
    std::string file;
    std::string table;
    std::string row;
    std::string field; ///< A path such as `effects[0].params.hits`.
    std::string message;

    [[nodiscard]] std::string text() const;
    auto operator<=>(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// Content that was refused. `what()` lists the first problems, one a line.
class Invalid : public Error {
public:
    explicit Invalid(Problems problems);
    [[nodiscard]] const Problems& problems() const { return problems_; }

private:
    Problems problems_;
};

void throwIfAny(Problems problems);

std::string fieldPath(std::string_view parent, std::string_view key);
std::string fieldPath(std::string_view parent, std::size_t index);

/// Text from a file, made safe for a message: quoted, escaped and cut short.
std::string quote(std::string_view text);

} // namespace es::content
