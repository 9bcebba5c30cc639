// Checks content against its schema.
#pragma once

#include "content/schema.hpp"

namespace es::content {

/// Unknown keys, wrong types, numbers out of range and dangling ids.
Problems validateShape(const Schema& schema, const Tables& tables);

/// The same for the tables of `schema` alone, which is one mode's.
Problems validateOwnShape(const Schema& schema, const Tables& tables);

/// Every problem of shape; when there are none, those of the schema's rules.
Problems validate(const Schema& schema, const Tables& tables);

/// The problems of one value, reported at `place`, with references looked up in `tables`.
Problems validateValue(const Schema& schema, const Tables& tables, const Type& type, const Json& value,
                       const Problem& place);

/// Why `text` cannot be an id, or nothing.
std::string idProblem(std::string_view text);

} // namespace es::content
