// What an analyst's own query returns.
#pragma once

#include "base/json_fwd.hpp"

#include <nlohmann/json.hpp>

namespace es::telemetry {

inline constexpr std::size_t kDefaultRowLimit = 1'000;
inline constexpr std::size_t kMaxRowLimit = 100'000;
inline constexpr int kMaxAnswerBytes = 64 << 20;

struct Answer {
    std::vector<std::string> columns;
    std::vector<std::vector<Json>> rows;
    bool cut = false; ///< There were more rows than the limit.
};

} // namespace es::telemetry
