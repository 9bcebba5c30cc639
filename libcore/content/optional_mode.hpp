// Compiles a mode that a version of the content may be without.
#pragma once

#include "base/error.hpp"
#include "content/tables.hpp"
#include "content/validate.hpp"

namespace es::content {

/// One mode's tables alone, with any icon name accepted.
template <void (&addTables)(Schema&)>
const Schema& ownSchema() {
    static const Schema own = [] {
        Schema made;
        addTables(made);
        return made;
    }();
    return own;
}

template <class Content>
struct CompiledMode {
    /// Null when there are problems, and for content without any of the mode's tables.
    std::shared_ptr<const Content> content;
    Problems problems;
};

/// For tables whose rows all have the right shape. `build` is called only if they hold the mode.
template <class Content>
CompiledMode<Content> buildMode(const Schema& own, const Tables& tables,
                                Content (&build)(const Tables&, Problems&)) {
    if (std::ranges::all_of(own.tables,
                            [&](const TableSchema& table) { return tables.rows(table.name).empty(); })) {
        return {};
    }
    Problems problems;
    auto made = std::make_shared<const Content>(build(tables, problems));
    return {problems.empty() ? std::move(made) : nullptr, std::move(problems)};
}

/// Throws Invalid with every problem, or an Error for content without the mode.
template <class Content>
std::shared_ptr<const Content> compileMode(const Schema& own, const Tables& tables,
                                           Content (&build)(const Tables&, Problems&),
                                           std::string_view title) {
    throwIfAny(validateOwnShape(own, tables));
    auto compiled = buildMode(own, tables, build);
    throwIfAny(std::move(compiled.problems));
    if (!compiled.content) {
        fail("this version of the content has no {}; a designer can add it with `echospire content update`, "
             "and publish",
             title);
    }
    return compiled.content;
}

} // namespace es::content
