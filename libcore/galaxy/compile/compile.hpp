// The tables of the Galaxy, and their way into the form that play uses.
#pragma once

#include "content/schema.hpp"
#include "galaxy/model/content.hpp"

namespace es::galaxy {

inline constexpr const char* kMode = "galaxy";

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
/// Galaxy.
std::shared_ptr<const Content> compile(const content::Tables& tables);

} // namespace es::galaxy
