// The tables of the Galaxy, and their way into the form that play uses.
#pragma once

#include "content/optional_mode.hpp"
#include "galaxy/model/content.hpp"

namespace es::galaxy {

inline constexpr const char* kMode = "galaxy";

void addTables(content::Schema& schema);

/// For tables whose rows all have the right shape.
content::CompiledMode<Content> compileShaped(const content::Tables& tables);

/// Validates and compiles. Throws content::Invalid with every problem, or an Error for content without the
/// Galaxy.
std::shared_ptr<const Content> compile(const content::Tables& tables);

} // namespace es::galaxy
