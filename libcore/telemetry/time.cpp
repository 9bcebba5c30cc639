#include "telemetry/time.hpp"

#include "base/error.hpp"

#include <fmt/compile.h>

namespace es::telemetry {
namespace {

using namespace std::chrono;

/// The parsers of the standard library and of Qt take as long as all the rest of an import.
class TimeReader {
public:
    explicit TimeReader(std::string_view text) : rest_(text) {}

    [[nodiscard]] bool readAll() const { return sound_ && rest_.empty(); }

    sys_days day() {
        const year years(number(4, 2'999, "-"));
        const month months(number(2, 12, "-"));
        const year_month_day date(years, months, std::chrono::day(number(2, 31)));
        sound_ = sound_ && date.ok() && years >= 1970y;
        return sound_ ? sys_days(date) : sys_days();
    }

    Time time() {
        Time time = day();
        sound_ = sound_ && skip("Tt ");
        time += hours(number(2, 23, ":"));
        time += minutes(number(2, 59));
        if (skip(":")) {
            time += seconds(number(2, 60));
            for (int worth = skip(".,") ? 100 : -1; worth >= 0 && atDigit(); worth /= 10) {
                time += milliseconds(worth * number(1, 9));
            }
        }
        return time - offset();
    }

private:
    minutes offset() {
        skip(" ");
        if (skip("Zz")) {
            return {};
        }
        const int sign = rest_.starts_with('-') ? -1 : 1;
        sound_ = sound_ && skip("+-");
        const hours whole(number(2, 23));
        return sign * (whole + minutes(skip(":") || atDigit() ? number(2, 59) : 0));
    }

    [[nodiscard]] bool atDigit() const {
        return !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9';
    }

    bool skip(std::string_view anyOf) {
        const bool found = !rest_.empty() && anyOf.contains(rest_.front());
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    int number(int digits, int most, std::string_view followedBy = {}) {
        int value = 0;
        for (; digits > 0 && atDigit(); --digits, rest_.remove_prefix(1)) {
            value = 10 * value + (rest_.front() - '0');
        }
        sound_ = sound_ && digits == 0 && value <= most && (followedBy.empty() || skip(followedBy));
        return value;
    }

    std::string_view rest_;
    bool sound_ = true;
};

} // namespace

Time parseTime(std::string_view text) {
    TimeReader reader(text);
    const Time time = reader.time();
    if (!reader.readAll() || time < Time() || time >= sys_days(3000y / 1 / 1)) {
        fail(
            "time \"{}\" must be like 2027-01-31T09:30:00Z or 2027-01-31T10:30:00+01:00, with its UTC offset",
            text);
    }
    return time;
}

sys_days parseDay(std::string_view text) {
    TimeReader reader(text);
    const sys_days day = reader.day();
    if (!reader.readAll()) {
        fail("\"{}\" is not a day such as 2027-01-31", text);
    }
    return day;
}

std::string dayText(sys_days day) {
    const year_month_day date(day);
    return fmt::format(FMT_COMPILE("{}-{:02}-{:02}"), static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::string timeText(Time time) {
    const sys_days day = floor<days>(time);
    const hh_mm_ss clock(time - day);
    return fmt::format(FMT_COMPILE("{}T{:02}:{:02}:{:02}.{:03}Z"), dayText(day), clock.hours().count(),
                       clock.minutes().count(), clock.seconds().count(), clock.subseconds().count());
}

} // namespace es::telemetry
