// Compiles a mode that a version of the content may be without.
#pragma once

#include "base/error.hpp"
#include "content/tables.hpp"
#include "content/validate.hpp"

namespace es::content {

inline bool holdsAnyOf(const Schema& own, const Tables& tables) {
    return std::ranges::any_of(own.tables,
                               [&](const TableSchema& table) { return !tables.rows(table.name).empty(); });
}

/// Throws Invalid with every problem, or an Error for content without the mode.
template <class CompileShaped>
auto compileMode(const Schema& own, const Tables& tables, const CompileShaped& compileShaped,
                 std::string_view title) {
    throwIfAny(validateOwnShape(own, tables));
    auto compiled = compileShaped(tables);
    throwIfAny(std::move(compiled.problems));
    if (!compiled.content) {
        fail("this version of the content has no {}; a designer can add it with `echospire content update`, "
             "and publish",
             title);
    }
    return compiled.content;
}

} // namespace es::content
