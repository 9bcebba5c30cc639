// The tables of the Abyss, and their way into the form that play uses.
#pragma once

#include "abyss/model/content.hpp"
#include "content/optional_mode.hpp"

namespace es::abyss {

inline constexpr const char* kMode = "abyss";

void addTables(content::Schema& schema);

/// For tables whose rows all have the right shape.
content::CompiledMode<Content> compileShaped(const content::Tables& tables);

/// Validates and compiles. Throws content::Invalid with every problem, or an Error for content without the
/// Abyss.
std::shared_ptr<const Content> compile(const content::Tables& tables);

} // namespace es::abyss
