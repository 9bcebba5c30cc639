#include "telemetry/filter.hpp"

#include "base/text.hpp"

namespace es::telemetry {

bool isAmong(std::string_view source, std::string_view wanted) {
    if (wanted == kBots) {
        return !source.empty() && source != "player";
    }
    return wanted == kEveryone || source == (wanted == kPlayers ? "player" : wanted);
}

Filter rivalBySource(Filter& own, const std::string& source) {
    Filter rival = own;
    rival.source = source;
    if (const std::string mine = lowered(own.source); source == kBots && mine != kBots && mine != kEveryone) {
        rival.exceptSource = mine;
    } else {
        own.exceptSource = source;
    }
    return rival;
}

Filter rivalBySnapshot(Filter& own, const std::string& snapshot) {
    Filter rival = own;
    rival.snapshot = own.exceptSnapshot = snapshot;
    return rival;
}

} // namespace es::telemetry
