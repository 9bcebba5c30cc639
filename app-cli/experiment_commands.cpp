// `simulate --report`, `simulate --against`, `power`, `tune` and `loops`.
#include "commands.hpp"

#include "base/text.hpp"
#include "progress_bar.hpp"
#include "services/abyss/descent_reports.hpp"
#include "services/batches.hpp"
#include "services/editing.hpp"
#include "services/files.hpp"
#include "services/publishing.hpp"
#include "store/database.hpp"

#include <QDir>

namespace es::cli {
namespace {

void printTuning(const services::Tuning& tuning, const services::TuneRequest& request, const Json& patch,
                 bool json) {
    if (json) {
        fmt::print("{}\n", Json{{"target", request.target},
                                {"before", tuning.before},
                                {"found", tuning.found},
                                {"confirmed", tuning.confirmed},
                                {"margin", tuning.margin},
                                {"withinReach", tuning.withinReach},
                                {"met", tuning.met},
                                {"tries", tuning.tries},
                                {"patch", patch}}
                               .dump());
        return;
    }
    fmt::print("{}\n", summaryOf(tuning, request));
    for (const std::string& line : content::describe(tuning.patch)) {
        fmt::print("{}\n", line);
    }
}

} // namespace

int printTable(const services::Table& table, const BatchOptions& format,
               std::string (*cell)(const std::string&, const Json&)) {
    fmt::print("{}",
               format.json ? toJson(table).dump() + "\n" : (format.csv ? toCsv(table) : toText(table, cell)));
    return kSuccess;
}

int report(store::Database& db, const BatchOptions& options, const std::string& name) {
    const content::Tables tables = services::loadContent(db, options.snapshot);
    return printTable(
        watched(options.request.batch.runs,
                [&](sim::Progress& progress) { return playReport(tables, options.request, name, progress); }),
        options);
}

int compare(store::Database& db, const BatchOptions& options, const std::string& against) {
    const content::Tables base = services::loadContent(db, against);
    const content::Tables changed = services::loadContent(db, options.snapshot);
    if (base == changed) {
        fmt::print(stderr,
                   "Both sides are the same content. Without --snapshot, the newest version is played.\n");
    }
    const services::Comparison result = watched(options.request.batch.runs, [&](sim::Progress& progress) {
        return (options.request.mode == services::Mode::Abyss
                    ? services::compareDescents
                    : services::compare)(base, changed, options.request, progress);
    });
    if (options.json) {
        fmt::print("{}\n", toJson(result).dump());
        return kSuccess;
    }
    if (!options.csv) {
        fmt::print("{}\n\n", services::summaryOf(result.all));
    }
    return printTable(result.pairs, options);
}

int rankPower(store::Database& db, const BatchOptions& options, spire::Ware ware,
              const std::vector<std::string>& ids) {
    const content::Tables tables = services::loadContent(db, options.snapshot);
    return printTable(watched(options.request.batch.runs,
                              [&](sim::Progress& progress) {
                                  return services::powerRanking(tables, options.request, ware, ids, progress);
                              }),
                      options);
}

int tune(store::Database& db, const BatchOptions& options, const TuneOptions& tuning) {
    services::TuneRequest request{options.request,
                                  {},
                                  tuning.winPercent ? *tuning.winPercent / 100 : tuning.hpLost.value(),
                                  tuning.encounterId};
    std::ranges::transform(tuning.fields, std::back_inserter(request.fields), services::parseTunedField);
    const content::Tables tables =
        services::loadContent(db, options.snapshot.empty() ? "draft" : options.snapshot);
    if (tuning.apply && !options.snapshot.empty() && tables != services::loadContent(db, "draft")) {
        fail("--apply changes the draft, so it needs a search of the draft; version {} differs from it",
             options.snapshot);
    }
    if (!tuning.patchFolder.empty() &&
        !QDir(QString::fromStdString(tuning.patchFolder)).entryList({"*.json"}).empty()) {
        fail("{}: this folder holds content, which a patch would replace; name a new one",
             tuning.patchFolder);
    }
    const services::Tuning result = watched(options.request.batch.runs, [&](sim::Progress& progress) {
        return services::tune(tables, request, progress);
    });
    Json patch = Json::object();
    for (const content::RowChange& change : result.patch) {
        patch[change.table].push_back(change.after);
    }
    printTuning(result, request, patch, options.json);
    if (!result.met) {
        fmt::print(stderr, "{}. Nothing was written or changed.\n", shortfallOf(result));
        return kRefused;
    }
    if (!tuning.patchFolder.empty()) {
        services::makeFolder(tuning.patchFolder);
        for (const auto& [table, rows] : patch.items()) {
            services::writeFile(fmt::format("{}/{}.json", tuning.patchFolder, table), rows.dump(2) + "\n");
        }
    }
    if (tuning.apply) {
        services::editRows(db, result.patch, {"tune"});
        fmt::print(stderr, "{} changed.\n", counted(std::ssize(result.patch), "draft row"));
    }
    return kSuccess;
}

int findLoops(store::Database& db, const sim::LoopSearch& search, const std::string& snapshot,
              const std::string& folder) {
    const content::Tables tables = services::loadContent(db, snapshot);
    const std::int64_t jobs =
        search.tries + std::ssize(tables.rows("cards")) + std::ssize(tables.rows("relics"));
    const auto [loops, whole] = watched(jobs, [&](sim::Progress& progress) {
        std::vector<sim::Loop> found = sim::findLoops(tables, search, progress);
        return std::pair(std::move(found), !progress.cancelled);
    });
    for (const sim::Loop& loop : loops) {
        if (folder.empty()) {
            fmt::print("{}\n", loop.scenario.dump());
            continue;
        }
        const std::string file = fmt::format("{}/{}.json", folder, join(loop.ids, "+"));
        services::makeFolder(folder);
        services::writeFile(file, loop.scenario.dump() + "\n");
        fmt::print("{}: {}\n", file, loop.scenario["about"].get<std::string>());
    }
    fmt::print(stderr, "{} found.\n", counted(std::ssize(loops), "loop"));
    if (!loops.empty() && !snapshot.empty()) {
        fmt::print(stderr, "To run one: echospire scenario --snapshot {} FILE\n", snapshot);
    }
    return loops.empty() && whole ? kSuccess : kRefused;
}

} // namespace es::cli
