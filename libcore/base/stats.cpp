#include "base/stats.hpp"

#include <cmath>

namespace es {

Rate wilson(std::int64_t successes, std::int64_t trials) {
    if (trials == 0) {
        return {};
    }
    constexpr double z = kZ95;
    const auto n = static_cast<double>(trials);
    const double rate = mean(successes, trials);
    const double scale = 1 + z * z / n;
    const double centre = (rate + z * z / (2 * n)) / scale;
    const double margin = z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / scale;
    return {rate, successes == 0 ? 0 : centre - margin, successes == trials ? 1 : centre + margin};
}

double mean(std::int64_t sum, std::int64_t count) {
    return count == 0 ? 0 : static_cast<double>(sum) / static_cast<double>(count);
}

} // namespace es
