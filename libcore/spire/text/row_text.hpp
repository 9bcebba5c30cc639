// What a row of a content table does, in the words that players read.
#pragma once

#include "spire/model/content.hpp"

namespace es::spire {

/// One or more lines; nothing for a row that has no rules of its own.
std::string rowText(const Content& content, std::string_view table, std::string_view id);

} // namespace es::spire
