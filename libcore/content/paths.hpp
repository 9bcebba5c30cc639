// Places in a row, written as `effects[0].params.hits`.
#pragma once

#include "content/schema.hpp"

#include <span>

namespace es::content {

/// A key or, when that is empty, a place in a list.
struct PathStep {
    std::string key;
    std::size_t index = 0;

    auto operator<=>(const PathStep&) const = default;
};
using Path = std::vector<PathStep>;

Path parsePath(std::string_view text);
std::string pathText(std::span<const PathStep> path);

/// JSON null when there is nothing there.
const Json& valueAt(const Json& row, std::span<const PathStep> path);

/// Makes the objects and lists that lead there, with null in the gaps of a list.
Json& makeAt(Json& row, std::span<const PathStep> path);

/// What the schema has there for this row; null for nothing.
const Field* fieldAt(const Type& type, const Json& row, std::span<const PathStep> path);
const Type* typeAt(const Type& type, const Json& row, std::span<const PathStep> path);

} // namespace es::content
