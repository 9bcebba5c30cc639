// What a run is worth.
#pragma once

#include "spire/run/run.hpp"

namespace es::spire {

struct ScoreLine {
    std::string text;
    int points = 0;
};

/// Only the lines that score. They add up to `score`.
std::vector<ScoreLine> scoreLines(const Run& run);
int score(const Run& run);

} // namespace es::spire
