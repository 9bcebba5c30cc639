// What each command does, apart from how its options are parsed. Each returns the exit status.
#pragma once

#include "base/text.hpp"
#include "services/exchange.hpp"
#include "services/table.hpp"
#include "services/tuner.hpp"
#include "sim/loops.hpp"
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
/// What the commands that play batches share.
struct BatchOptions {
    services::SimulationRequest request{.batch = {.runs = 1'000, .seed = 1}};
    std::string snapshot;
    bool json = false;
    bool csv = false;
    std::string redis;
};
int printTable(const services::Table& table, const BatchOptions& format,
               std::string (*cell)(const std::string&, const Json&) = services::textCell);
int printSimulation(const services::SimulationReport& report, const BatchOptions& options);
int simulate(store::Database& db, const BatchOptions& options);
int report(store::Database& db, const BatchOptions& options, const std::string& name);
int compare(store::Database& db, const BatchOptions& options, const std::string& against);
int rankPower(store::Database& db, const BatchOptions& options, spire::Ware ware,
              const std::vector<std::string>& ids);
int saveReplay(store::Database& db, const BatchOptions& options, std::int64_t run, const std::string& file);
int showReplay(const std::string& file);
int verifyReplay(store::Database& db, const std::string& file);

struct TuneOptions {
    std::vector<std::string> fields;
    std::optional<double> winPercent;
    std::optional<double> hpLost;
    std::string encounterId;
    std::string patchFolder;
    bool apply = false;
};
int tune(store::Database& db, const BatchOptions& options, const TuneOptions& tuning);
int findLoops(store::Database& db, const sim::LoopSearch& search, const std::string& snapshot,
              const std::string& folder);
int sweep(store::Database& db, const sim::Sweep& request, const std::string& snapshot);
int bench(int scalePercent, bool json);

struct ArtOptions {
    std::string table = "cards";
    std::vector<std::string> ids;
    std::string classId;
    std::string snapshot = "draft";
    std::string format = "png";
    int scale = 2;
    int columns = 10;
};
int paintRows(store::Database& db, const ArtOptions& options, const std::string& folder);
int paintSheet(store::Database& db, const ArtOptions& options, const std::string& file);

struct ExportOptions {
    std::string table;
    std::string format = "json"; ///< Of a folder's files; a single file's name gives its own.
    std::string snapshot = "draft";
};
int exportContent(store::Database& db, const std::string& path, const ExportOptions& options);
int exportSchemas(const std::string& folder);
int importContent(store::Database& db, const std::string& path, const services::ImportOptions& options);
int testContent(store::Database& db, const std::string& snapshot);
int updateContent(store::Database& db, bool dryRun);
int describeContent(store::Database& db, const std::string& snapshot);
int validateDraft(store::Database& db);
int validateFolder(const std::string& folder);

int listSnapshots(store::Database& db, bool json);
int publish(store::Database& db, const std::string& message, bool despiteScenarios);
int rollBack(store::Database& db, int version);
int diffSnapshots(store::Database& db, const std::string& from, const std::string& to);
int printPatchNotes(store::Database& db, const std::string& from, const std::string& to);

int backUp(store::Database& db, const std::string& file, bool overwrite);
int restore(const std::string& location, const std::string& file);

} // namespace es::cli
