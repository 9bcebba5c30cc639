// Turns content tables into the form that play uses.
#pragma once

#include "content/schema.hpp"
#include "spire/model/content.hpp"

namespace es::spire {

/// The card game's tables alone, with any icon name accepted.
const content::Schema& schema();

/// Validates and compiles. Throws content::Invalid with every problem.
std::shared_ptr<const Content> compile(const content::Tables& tables);

struct Compiled {
    std::shared_ptr<const Content> content; ///< Null when there are problems.
    content::Problems problems;
};

/// For tables whose rows all have the right shape.
Compiled compileShaped(const content::Tables& tables);

} // namespace es::spire
