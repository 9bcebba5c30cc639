#include "services/telemetry/transfer.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "services/abyss/descent_reports.hpp"
#include "services/galaxy/match_reports.hpp"
#include "services/replay.hpp"
#include "sim/recorder.hpp"
#include "store/backup.hpp"
#include "store/database.hpp"
#include "store/snapshots.hpp"

#include <QDateTime>

namespace es::services {

Imported importEvents(store::Database& db, const std::string& file, const EventReader::Skipped& skipped,
                      sim::Progress& progress, bool dryRun) {
    refuseOwnFile(db, file);
    Imported imported;
    EventReader reader(file, [&](std::int64_t line, const std::string& cause) {
        ++imported.skipped;
        skipped(line, cause);
    });
    const auto next = [&] {
        progress.done = reader.bytesRead();
        return progress.cancelled ? std::vector<telemetry::Event>() : reader.next();
    };
    db.expectBulk();
    store::DatabaseWriter stored(db);
    telemetry::NullWriter nowhere;
    imported.events = dryRun ? pump(next, nowhere) : pump(next, stored);
    imported.added = stored.added();
    return imported;
}

std::string summaryOf(const Imported& imported) {
    return fmt::format("{} read: {} new, {} known already. {} skipped.", counted(imported.events, "event"),
                       imported.added, imported.events - imported.added, counted(imported.skipped, "line"));
}

std::int64_t exportEvents(store::Database& db, const std::string& file, sim::Progress& progress) {
    refuseOwnFile(db, file);
    FileWriter writer(file);
    std::int64_t written = 0;
    readEvents(db, std::nullopt, [&](std::span<const telemetry::Event> events) {
        if (progress.cancelled) {
            fail("{}: the export was stopped, and the file is as it was", file);
        }
        writer.write(events);
        progress.done = written += std::ssize(events);
    });
    writer.commit();
    return written;
}

namespace {

void pumpRecording(store::Database& db, const std::string& file,
                   const std::function<std::vector<telemetry::Event>()>& next) {
    if (file.empty()) {
        db.expectBulk();
        store::DatabaseWriter writer(db);
        telemetry::pump(next, writer);
    } else {
        refuseOwnFile(db, file);
        FileWriter writer(file);
        telemetry::pump(next, writer);
        writer.commit();
    }
}

/// `record` is sim::recordDescents or sim::recordMatches.
template <class Counts, class Ground, class Record>
SimulationReport recordInParts(store::Database& db, const content::Tables& tables, const Ground& ground,
                               const Record& record, const sim::Batch& batch, const RecordOptions& options,
                               sim::Progress& progress) {
    constexpr std::int64_t kPart = 64;
    Counts counts;
    std::int64_t played = 0;
    pumpRecording(db, options.file, [&, hash = store::contentHash(tables), time = store::now()] {
        const std::int64_t count = std::min(batch.runs - played, kPart);
        return record(ground, batch, std::exchange(played, played + count), count, hash, time, counts,
                      progress);
    });
    return reportOf(ground, counts);
}

} // namespace

SimulationReport recordSimulation(store::Database& db, const content::Tables& tables,
                                  const SimulationRequest& request, const RecordOptions& options,
                                  sim::Progress& progress) {
    if (request.mode == Mode::Abyss) {
        return recordInParts<sim::DescentCounts>(db, tables, partyOf(tables, request.classId),
                                                 sim::recordDescents, request.batch, options, progress);
    }
    if (request.mode == Mode::Galaxy) {
        return recordInParts<sim::MatchCounts>(db, tables, contestOf(tables, request), sim::recordMatches,
                                               request.batch, options, progress);
    }
    const Playground ground(tables, request);
    sim::Recorder recorder(*ground.content, ground.pairings, request.batch,
                           {store::contentHash(tables), kRulesVersion, store::now(), options.withMoves},
                           progress);
    pumpRecording(db, options.file, [&] { return recorder.next(); });
    return reportOf(ground, recorder.result());
}

store::Pruned pruneTelemetry(store::Database& db, const std::string& source, int days, bool dryRun) {
    db.expectBulk();
    return pruneRuns(db, source,
                     QDateTime::currentDateTimeUtc().addDays(-days).toString(Qt::ISODateWithMs).toStdString(),
                     dryRun);
}

} // namespace es::services
