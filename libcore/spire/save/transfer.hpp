// The layout of a save, shared between its fight part and its run part.
#pragma once

#include "spire/run/run.hpp"
#include "spire/save/archive.hpp"

namespace es::spire {

void transferCard(Archive a, Card& card, const Content& content);
void transferKit(Archive& a, Kit& kit, const Content& content);
/// When reading, the fight already has its content, its surroundings and its streams.
void transferFight(Archive a, Fight& fight);
void transferRun(Archive a, Run& run);

} // namespace es::spire
