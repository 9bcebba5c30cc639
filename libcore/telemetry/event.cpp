#include "telemetry/event.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace es::telemetry {

std::optional<Type> typeNamed(std::string_view name) {
    const auto* found = std::ranges::find_if(
        kTypeNames, [&](std::string_view known) { return equalIgnoringCase(known, name); });
    return found == kTypeNames.end() ? std::nullopt
                                     : std::optional(static_cast<Type>(found - kTypeNames.begin()));
}

Event eventOf(std::string runId, std::string time, const Fact& fact) {
    return {.runId = std::move(runId),
            .seq = fact.seq,
            .time = std::move(time),
            .type = std::string(kTypeNames[std::to_underlying(fact.type)]),
            .data = fact.data.dump(),
            .gist = gistOf(fact.type, fact.data)};
}

std::string lineOf(const Event& event) {
    return fmt::format(R"({{"runId":{},"seq":{},"time":"{}","type":{},"data":{}{})", Json(event.runId).dump(),
                       event.seq, event.time, Json(event.type).dump(), event.data,
                       event.extra.empty() ? "}" : "," + event.extra.substr(1));
}

} // namespace es::telemetry
