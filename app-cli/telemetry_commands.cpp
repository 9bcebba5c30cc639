#include "telemetry_commands.hpp"

#include "progress_bar.hpp"
#include "services/publishing.hpp"
#include "services/telemetry/delivery.hpp"
#include "services/telemetry/drill.hpp"
#include "services/telemetry/settings.hpp"
#include "store/database.hpp"
#include "store/telemetry/outbox.hpp"
#include "store/telemetry/runs.hpp"

#include <QFileInfo>

namespace es::cli {
namespace {

/// The same runs of other players, or on other content.
telemetry::Filter rivalOf(store::Database& db, telemetry::Filter& own, const std::string& against) {
    const std::string word = lowered(against);
    if (word == telemetry::kPlayers || word == telemetry::kBots ||
        spire::parseTerm<spire::PolicyKind>(word)) {
        return rivalBySource(own, word);
    }
    return rivalBySnapshot(own, services::snapshotNamed(db, against));
}

/// Names what there is in place of each part of the filter that fits no run at all.
void explainNothing(store::Database& db, const telemetry::Filter& filter) {
    store::Facets known = store::telemetryFacets(db);
    fmt::print(stderr, "{}\n",
               known.sources.empty() ? db.name() + " holds no run yet."
                                     : "Nothing that is recorded matches.");
    const auto check = [](std::string_view option, const std::vector<std::string>& wanted,
                          const std::vector<std::string>& recorded, const auto& fits) {
        for (const std::string& id : wanted) {
            if (!recorded.empty() && std::ranges::none_of(recorded, [&](const std::string& each) {
                    return fits(each, lowered(id));
                })) {
                fmt::print(stderr, "No run has {} {}. There are: {:.500}.\n", option, printable(id),
                           join(recorded, ", "));
            }
        }
    };
    check("--source", {filter.source}, known.sources, telemetry::isAmong);
    check("--mode", {filter.mode}, known.modes, equalIgnoringCase);
    check("--class", filter.classIds, known.classIds[lowered(filter.mode)], equalIgnoringCase);
    check("--faction", filter.factionIds, known.factionIds[lowered(filter.mode)], equalIgnoringCase);
}

} // namespace

int importTelemetry(store::Database& db, const std::vector<std::string>& files, bool dryRun) {
    int status = kSuccess;
    for (const std::string& file : files) {
        const auto skipped = [&](std::int64_t line, const std::string& cause) {
            fmt::print(stderr, "{}{}: line {}: {}\n", wipeBar(), file, line, cause);
        };
        const services::Imported imported =
            watched(QFileInfo(QString::fromStdString(file)).size() + 1, [&](sim::Progress& progress) {
                return services::importEvents(db, file, skipped, progress, dryRun);
            });
        fmt::print("{}: {}\n", file,
                   dryRun ? fmt::format("{} could be imported, and {} not.",
                                        counted(imported.events, "event"), counted(imported.skipped, "line"))
                          : summaryOf(imported));
        status = imported.skipped > 0 || interruptibleProgress().cancelled ? kRefused : status;
    }
    return status;
}

int exportTelemetry(store::Database& db, const std::string& file) {
    const std::int64_t events = watched(store::telemetrySize(db).events + 1, [&](sim::Progress& progress) {
        return services::exportEvents(db, file, progress);
    });
    fmt::print(stderr, "Exported {} to {}.\n", counted(events, "event"), file);
    return kSuccess;
}

int reportTelemetry(store::Database& db, const std::string& name, const TelemetryOptions& options,
                    const BatchOptions& format) {
    const services::TelemetryReport& report = services::telemetryReport(name);
    telemetry::Filter filter = options.filter;
    if (!options.snapshot.empty()) {
        filter.snapshot = services::snapshotNamed(db, options.snapshot);
    }
    const auto rival =
        options.against.empty() ? std::nullopt : std::optional(rivalOf(db, filter, options.against));
    services::Table table = runReport(db, report, filter);
    if (table.rows.empty() || (report.keys == 0 && table.at(0, "runs") == 0)) {
        explainNothing(db, filter);
    }
    if (rival) {
        table = sideBySide(report, table, runReport(db, report, *rival));
    }
    return printTable(table, format);
}

int showTimeline(store::Database& db, const std::string& runId, const BatchOptions& format) {
    return printTable(services::runTimeline(db, runId), format);
}

int queryTelemetry(store::Database& db, const services::Query& query, const BatchOptions& format) {
    const services::QueryResult result = runQuery(db.location(), query, interruptibleProgress().cancelled);
    printTable(result.table, format, services::plainCell);
    if (result.cut) {
        fmt::print(stderr, "Only the first {} are shown; --limit allows more.\n",
                   counted(std::ssize(result.table.rows), "row"));
    }
    return kSuccess;
}

int recordRuns(store::Database& db, const BatchOptions& options, const services::RecordOptions& record) {
    const content::Tables tables = services::loadContent(db, options.snapshot);
    return printSimulation(watched(options.request.batch.runs,
                                   [&](sim::Progress& progress) {
                                       return recordSimulation(db, tables, options.request, record, progress);
                                   }),
                           options);
}

int pruneTelemetry(store::Database& db, const TelemetryOptions& options) {
    const store::Pruned pruned = services::pruneTelemetry(db, options.pruned, options.days, options.dryRun);
    fmt::print("{} {} of {}, with {}.\n", options.dryRun ? "Would delete" : "Deleted",
               counted(pruned.runs, "run"),
               options.pruned == telemetry::kEveryone ? "players and bots" : printable(options.pruned),
               counted(pruned.events, "event"));
    return kSuccess;
}

int shareTelemetry(store::Database& db, bool share) {
    services::setSharing(db, share);
    fmt::print("{}\n", share ? "From now on, your runs' events go to " +
                                   printable(services::telemetrySettings(db.location()).kusto.url) + "."
                             : "Your runs' events stay on this machine.");
    return kSuccess;
}

int sendTelemetry(store::Database& db) {
    int status = kSuccess;
    for (const std::string& writer : services::telemetrySettings(db.location()).writers) {
        try {
            fmt::print("{}: {} delivered\n", writer,
                       counted(services::deliverWaiting(db, writer, interrupted()), "event"));
        } catch (const Error& error) {
            fmt::print(stderr, "{}: {}; {} still waiting\n", writer, error.what(),
                       counted(store::Outbox(db, writer).waiting(), "event"));
            status = kRefused;
        }
    }
    return status;
}

int showTelemetryStatus(store::Database& db) {
    const services::TelemetrySettings settings = services::telemetrySettings(db.location());
    const store::TelemetrySize size = store::telemetrySize(db);
    fmt::print("Stored    {} of {}\nSettings  {}\nSharing   {}\n", counted(size.events, "event"),
               counted(size.runs, "run"), services::telemetrySettingsFile(db.location()),
               settings.share ? "on" : "off");
    for (const std::string& writer : settings.writers) {
        fmt::print("Writer    {}: {}\n", writer,
                   settings.uses(writer) ? counted(store::Outbox(db, writer).waiting(), "event") + " waiting"
                                         : "idle while sharing is off");
    }
    return kSuccess;
}

} // namespace es::cli
