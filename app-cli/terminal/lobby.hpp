// From the options of `play`, and the player's answers, to a run.
#pragma once

#include "commands.hpp"
#include "services/session.hpp"

namespace es::cli {

/// Nothing if the player quits.
std::optional<services::Session> openRun(store::Database& db, const PlayOptions& options);

} // namespace es::cli
