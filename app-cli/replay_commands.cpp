// `simulate --replay` and `replay`.
#include "commands.hpp"

#include "services/files.hpp"
#include "services/publishing.hpp"
#include "services/replay.hpp"

namespace es::cli {

int saveReplay(store::Database& db, const BatchOptions& options, std::int64_t run, const std::string& file) {
    const Json replay =
        services::recordReplay(services::loadContent(db, options.snapshot), options.request, run);
    services::writeFile(file, replay.dump() + "\n");
    fmt::print(stderr, "Saved run {} to {}: {}.\n", run, file, services::replayLines(replay).back());
    return kSuccess;
}

int showReplay(const std::string& file) {
    for (const std::string& line : services::replayLines(services::readReplay(file))) {
        fmt::print("{}\n", printable(line));
    }
    return kSuccess;
}

int verifyReplay(store::Database& db, const std::string& file) {
    services::verifyReplay(db, services::readReplay(file), file);
    fmt::print("Played again, it goes exactly as recorded.\n");
    return kSuccess;
}

} // namespace es::cli
