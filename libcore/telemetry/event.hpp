// One thing that happened in a run, as analysts get it: a line of NDJSON.
#pragma once

#include "telemetry/gist.hpp"

namespace es::telemetry {

/// `(runId, seq)` identifies an event, so a second delivery changes nothing.
struct Event {
    std::string runId;
    std::int64_t seq = 0;
    std::string time; ///< In UTC, to the millisecond, so that it sorts as text.
    std::string type;
    std::string data;  ///< A JSON object.
    std::string extra; ///< An object of the line's other fields; empty for none.
    Gist gist;
};

Event eventOf(std::string runId, std::string time, const Fact& fact);

/// Throws an Error that says what is wrong with the line. `data` is kept as it is written.
Event parseLine(std::string_view line);

/// Without a line break.
std::string lineOf(const Event& event);

} // namespace es::telemetry
