// The functions behind the telemetry reports.
#pragma once

#include "services/table.hpp"
#include "store/telemetry/runs.hpp"

namespace es::services::analysis {

using Cells = std::vector<Json>;
using store::RunSet;

/// A rate's three cells: itself, "Low" and "High".
inline void append(Cells& row, const std::optional<Rate>& rate) {
    row.append_range(rate ? Cells{rate->value, rate->low, rate->high} : Cells(3));
}

// Without a sample there is no figure.
inline std::optional<Rate> rateOf(std::int64_t hits, std::int64_t sample) {
    return sample > 0 && hits <= sample ? std::optional(wilson(hits, sample)) : std::nullopt;
}
inline Json meanOf(std::int64_t sum, std::int64_t sample) {
    return sample > 0 ? Json(mean(sum, sample)) : Json();
}

/// Of a group whose key at this place is the killer. A descent that is won goes on, and can still end in
/// death.
inline std::int64_t deathsIn(const store::RunGroup& group, std::size_t killer) {
    return group.outcomes.losses +
           (group.key[killer].get_ref<const std::string&>().empty() ? 0 : group.outcomes.wins);
}

struct Key {
    store::RunKey key;
    const char* column;
};

// From how runs ended: run_reports.cpp.
Table outcomesBy(const RunSet& runs, const std::vector<Key>& keys, const char* meanColumn);
Table lengths(const RunSet& runs);
Table versions(const RunSet& runs);
Table days(const RunSet& runs);
Table survival(const RunSet& runs);
Table depths(const RunSet& runs);
Table tutorial(const RunSet& runs);

// From what happened in them: tally_reports.cpp.
Table deaths(const RunSet& runs);
Table picks(const RunSet& runs, telemetry::Topic topic, std::vector<std::string> keys);
Table relics(const RunSet& runs);
Table gold(const RunSet& runs);
Table errors(const RunSet& runs);

} // namespace es::services::analysis
