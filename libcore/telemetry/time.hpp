// Times and days, as they are stored.
#pragma once

#include <chrono>
#include <string>

namespace es::telemetry {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

/// ISO 8601 with any UTC offset, from 1970 to 2999. Throws an Error for anything else.
Time parseTime(std::string_view text);
/// Throws an Error unless `text` is a day such as 2027-01-31.
std::chrono::sys_days parseDay(std::string_view text);

/// As 2027-01-31T09:30:00.000Z.
std::string timeText(Time time);
std::string dayText(std::chrono::sys_days day);

} // namespace es::telemetry
