// Values made or completed from their type.
#pragma once

#include "content/schema.hpp"

namespace es::content {

/// What an absent `field` stands for; JSON null when its absence has a meaning of its own.
Json fallbackOf(const Field& field);

/// A valid `value` with every absent field that has a fallback filled in.
Json completed(const Type& type, Json value);

/// The smallest value of `type`, to start editing from. References take the first row of their table.
Json starter(const Type& type, const Tables& tables);

} // namespace es::content
