// Runs and fights as versioned JSON that names content by id.
#pragma once

#include "spire/run/run.hpp"

namespace es::spire {

/// Append only: every version listed here must go on loading.
enum class SaveVersion : std::uint8_t { First = 1, Current = First };

std::string saveRun(const Run& run);

/// Throws an Error that names the damaged part.
Run loadRun(const Content& content, std::string_view text);

/// A fight on its own. Its streams are counters, so loading takes the set-up that it started with.
std::string saveFight(const Fight& fight);
Fight loadFight(const Content& content, const FightSetup& setup, std::string_view text);

} // namespace es::spire
