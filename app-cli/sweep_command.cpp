// `sweep`.
#include "commands.hpp"

#include "base/text.hpp"
#include "progress_bar.hpp"
#include "services/publishing.hpp"
#include "spire/compile/compile.hpp"

namespace es::cli {

int sweep(store::Database& db, const sim::Sweep& request, const std::string& snapshot) {
    const auto content = spire::compile(services::loadContent(db, snapshot));
    const sim::SweepResult result = watched(
        request.runs, [&](sim::Progress& progress) { return sim::sweep(*content, request, progress); });
    for (const std::string& fault : result.faults) {
        fmt::print("Fault: {}\n", fault);
    }
    for (const std::string& missed : result.missed) {
        fmt::print("Never met: {}\n", missed);
    }
    fmt::print("{} over {}, {} won, {}: {}, {} never met.\n", counted(result.runs, "run"),
               counted(std::ssize(content->pairings), "pair"), result.wins,
               counted(result.commands, "command"), counted(result.faultCount, "fault"),
               result.missed.size());
    return result.faultCount == 0 ? kSuccess : kRefused;
}

} // namespace es::cli
