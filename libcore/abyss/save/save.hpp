// A descent as versioned JSON, with content named by id.
#pragma once

#include "abyss/rules/descent.hpp"

namespace es::abyss {

inline constexpr int kSaveVersion = 1;

std::string saveDescent(const Descent& descent);
/// Throws an Error that names what is wrong with the text.
void loadDescent(Descent& descent, const Content& content, std::string_view text);

} // namespace es::abyss
