// What each command does, apart from how its options are parsed. Each returns the exit status.
#pragma once

#include "services/exchange.hpp"
#include "services/simulation.hpp"
#include "sim/sweep.hpp"

namespace es::cli {

inline constexpr int kSuccess = 0;
inline constexpr int kRefused = 1;
inline constexpr int kWrongUsage = 2;

struct PlayOptions {
    std::optional<std::uint64_t> seed;
    std::string classId;
    std::string factionId;
    std::string name;
    std::optional<int> difficulty;
    bool resume = false;
    bool daily = false;
    bool tutorial = false;
};
int play(const std::string& location, const PlayOptions& options);
int listHeroes(store::Database& db);

int runScenarios(store::Database& db, const std::vector<std::string>& files, const std::string& snapshot,
                 bool json);
int simulate(store::Database& db, const services::SimulationRequest& request, const std::string& snapshot,
             bool json);
int sweep(store::Database& db, const sim::Sweep& request, const std::string& snapshot);
int bench(int scalePercent, bool json);

int exportContent(store::Database& db, const std::string& path, const std::string& table,
                  const std::string& snapshot);
int importContent(store::Database& db, const std::string& path, const std::string& table,
                  services::ImportOptions options);
int updateContent(store::Database& db, bool dryRun);
int describeContent(store::Database& db, const std::string& snapshot);
int validateDraft(store::Database& db);
int validateFolder(const std::string& folder);

int listSnapshots(store::Database& db, bool json);
int publish(store::Database& db, const std::string& message);
int rollBack(store::Database& db, int version);
int diffSnapshots(store::Database& db, const std::string& from, const std::string& to);

} // namespace es::cli
