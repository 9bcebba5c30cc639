// The tables of the Abyss, and their way into the form that play uses.
#pragma once

#include "abyss/model/content.hpp"
#include "content/schema.hpp"

namespace es::abyss {

inline constexpr const char* kMode = "abyss";

void addTables(content::Schema& schema);
/// These tables alone, with any icon name accepted.
const content::Schema& schema();

struct Compiled {
    /// Null when there are problems, and for content without any of these tables.
    std::shared_ptr<const Content> content;
    content::Problems problems;
};

/// For tables whose rows all have the right shape.
Compiled compileShaped(const content::Tables& tables);

/// Validates and compiles. Throws content::Invalid with every problem, or an Error for content without the
/// Abyss.
std::shared_ptr<const Content> compile(const content::Tables& tables);

} // namespace es::abyss
