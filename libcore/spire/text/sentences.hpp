// Lists of effects, triggers and modifiers as sentences.
#pragma once

#include "spire/text/wording.hpp"

namespace es::spire {

/// With a capital and a full stop; nothing for nothing.
std::string sentence(const std::string& clause);

std::string effectsText(const Perspective& view, const Effects& effects);
/// "<opening>, do this and do that." A conditional effect gets a sentence of its own.
std::string introduced(const std::string& opening, const Perspective& view, const Effects& effects);
std::string triggerText(Perspective view, const Trigger& trigger);
std::string triggerText(const Content& content, const RunTrigger& trigger);
/// Without `stacks`, it reads "per stack".
std::string modifierText(const Modifier& modifier, std::optional<int> stacks);
std::string runStatsText(const RunStats& stats);

} // namespace es::spire
