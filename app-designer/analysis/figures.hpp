// Says which charts each telemetry report has.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace es::designer {

enum class Shape : std::uint8_t { Rates, Changes, Bars, Heat, Curve, DailyRuns, DailyRate };
/// Of lines. Best and Worst go by the near end of the interval, so that a few lucky runs do not lead.
enum class Order : std::uint8_t { AsReported, Best, Worst };

struct Figure {
    std::string_view report;
    const char* title;
    Shape shape;
    const char* column;
    Order order = Order::AsReported;
};

std::span<const Figure> telemetryFigures();

} // namespace es::designer
