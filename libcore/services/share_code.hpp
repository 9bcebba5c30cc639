// A run's set-up as a short code, with which another player can begin the same run.
#pragma once

#include "spire/run/run.hpp"
#include "store/saves.hpp"

#include <memory>

namespace es::services {

/// Four groups of four symbols, and more for a seed of over 30 bits; empty for a tutorial.
std::string shareCode(const spire::Run& run, const std::string& snapshotHash);
/// The same for a stored run, without loading its content.
std::string shareCodeOf(store::Database& db, const store::SavedRun& run);

struct SharedSetup {
    std::uint64_t seed = 0;
    std::string classId;
    std::string factionId;
    int difficulty = 0;
    std::shared_ptr<const spire::Content> content;
    /// The newest version with the code's content or, without `sameContent`, the newest of all.
    int version = 0;
    bool sameContent = false;
};

/// Case, spaces and dashes do not matter, O reads as 0, and I and L as 1. Throws for a typo, and for a class,
/// faction or tier that the version lacks.
SharedSetup readShareCode(store::Database& db, std::string_view code);

} // namespace es::services
