// Rates and their confidence intervals.
#pragma once

#include <cstdint>

namespace es {

/// The standard errors on each side of a 95% interval.
inline constexpr double kZ95 = 1.959963984540054;

struct Rate {
    double value = 0;
    double low = 0;
    double high = 1;
};

/// successes / trials with its 95% Wilson score interval. No trials give 0 within [0, 1].
Rate wilson(std::int64_t successes, std::int64_t trials);

/// sum / count, or 0 for no samples.
double mean(std::int64_t sum, std::int64_t count);

} // namespace es
