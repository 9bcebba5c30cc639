#include "store/telemetry/index.hpp"

#include "store/bulk_insert.hpp"
#include "store/telemetry/blocks.hpp"
#include "telemetry/time.hpp"

#include <fmt/core.h>

#include <bitset>
#include <flat_set>
#include <ranges>
#include <unordered_map>

namespace es::store {
namespace {

using telemetry::Event;

/// Of one topic, for a run.
constexpr int kMaxTallies = 10'000;

constexpr std::string_view kRunColumns =
    "id, source, mode, kind, snapshot, class_id, faction_id, tier, outcome, killed_by, "
    "floor, started_at, last_at, events, start_seq, end_seq";

struct IndexedRun {
    std::int64_t id = 0;
    telemetry::Start start;
    telemetry::End end{"open"};
    int floor = 0; ///< Where it ended; until then, the highest that was seen.
    std::string startedAt;
    std::string lastAt;
    std::int64_t events = 0;
    std::int64_t startSeq = -1;
    std::int64_t endSeq = -1;

    /// Of two starts the first holds, and of two ends the last.
    void take(const Event& event) {
        const telemetry::Gist& gist = event.gist;
        ++events;
        lastAt = std::max(lastAt, event.time);
        if (gist.start && (startSeq < 0 || event.seq < startSeq)) {
            start = *gist.start;
            startedAt = event.time;
            startSeq = event.seq;
        }
        if (gist.end && event.seq > endSeq) {
            end = *gist.end;
            floor = gist.floor;
            endSeq = event.seq;
        }
        floor = endSeq < 0 ? std::max(floor, gist.floor) : floor;
    }
};

class Indexer {
public:
    explicit Indexer(Database& db)
        : db_(db),
          findRun_(db.prepare(fmt::format("SELECT {} FROM telemetry_runs WHERE run_id = ?", kRunColumns))),
          findEvents_(db.prepare("SELECT seq FROM telemetry_log WHERE run = ? AND seq BETWEEN ? AND ?")),
          dropRun_(db.prepare("DELETE FROM telemetry_runs WHERE id = ?")),
          runs_(db, "telemetry_runs", fmt::format("run_id, {}", kRunColumns)),
          events_(db, "telemetry_log", "run, seq, time, type, data, extra"),
          findName_(db.prepare("SELECT id FROM telemetry_names WHERE name = ?")),
          lastRun_(db.scalar("SELECT MAX(id) FROM telemetry_runs")) {}

    /// Returns how many were new.
    std::int64_t add(std::span<const Event* const> ofOneRun) {
        const std::string& runId = ofOneRun.front()->runId;
        IndexedRun run = load(runId);
        const std::int64_t known = run.events;
        Changes& block = changes_[run.id / kBlockRuns];
        const auto slot = static_cast<std::uint16_t>(run.id % kBlockRuns);
        Seqs seen = known > 0 ? storedAmong(run.id, ofOneRun) : Seqs();
        for (const Event* event : ofOneRun) {
            if (!seen.insert(event->seq).second) {
                continue;
            }
            events_.add({run.id, event->seq, event->time, event->type, event->data, event->extra});
            run.take(*event);
            for (const telemetry::Note& note : event->gist.notes) {
                block.tallies[std::to_underlying(note.topic)].push_back(
                    {slot, idOf(note.name), static_cast<std::uint16_t>(event->gist.floor),
                     static_cast<std::uint16_t>(note.detail), note.amount});
            }
        }
        if (run.events == known) {
            return 0;
        }
        block.runs.push_back(packed(run, slot));
        const telemetry::Start& start = run.start;
        if (known > 0) {
            dropRun_.run(run.id);
        }
        runs_.add({runId, run.id, start.source, start.mode, start.kind, start.snapshot, start.classId,
                   start.factionId, start.tier, run.end.outcome, run.end.killedBy, run.floor, run.startedAt,
                   run.lastAt, run.events, run.startSeq, run.endSeq});
        return run.events - known;
    }

    void finish() {
        runs_.flush();
        events_.flush();
        Blocks blocks(db_);
        for (const auto& [block, changes] : changes_) {
            if (changes.runs.empty()) {
                continue;
            }
            blocks.update<PackedRun>(kRunBlocks, block, [&](std::vector<PackedRun>& runs) {
                runs.resize(kBlockRuns);
                for (const PackedRun& run : changes.runs) {
                    runs[run.slot] = run;
                }
            });
            for (int topic = 0; topic < telemetry::kTopics; ++topic) {
                if (!changes.tallies[topic].empty()) {
                    blocks.update<Tally>(topic, block, [&](std::vector<Tally>& all) {
                        mergeInto(all, changes.tallies[topic]);
                    });
                }
            }
        }
    }

private:
    struct Changes {
        std::vector<PackedRun> runs;
        std::array<std::vector<Tally>, telemetry::kTopics> tallies;
    };

    using Seqs = std::flat_set<std::int64_t>;

    Seqs storedAmong(std::int64_t run, std::span<const Event* const> events) {
        const auto [first, last] = std::ranges::minmax(events | std::views::transform(&Event::seq));
        return {std::from_range,
                findEvents_.run(run, first, last).all([](const Rows& row) { return row.wide(0); })};
    }

    static void mergeInto(std::vector<Tally>& all, const std::vector<Tally>& more) {
        const auto order = [](const Tally& tally) {
            return std::tuple<int, int, int>(tally.slot, tally.floor, -tally.detail);
        };
        const auto added = all.insert(all.end(), more.begin(), more.end());
        std::ranges::stable_sort(added, all.end(), {}, order);
        std::ranges::inplace_merge(all, added, {}, order);
        // One endless run must not make its block, which others share, too large to store.
        std::array<int, kBlockRuns> counts{};
        std::erase_if(all, [&](const Tally& tally) { return ++counts[tally.slot] > kMaxTallies; });
    }

    PackedRun packed(const IndexedRun& run, std::uint16_t slot) {
        if (run.startSeq < 0) {
            return {.slot = slot};
        }
        constexpr auto kFates = std::to_array<std::string_view>({"open", "victory", "defeat", "abandoned"});
        const auto started = std::chrono::floor<std::chrono::minutes>(telemetry::parseTime(run.startedAt));
        const telemetry::Start& start = run.start;
        return {idOf(start.source),
                idOf(start.mode),
                idOf(start.snapshot),
                idOf(start.classId),
                idOf(start.factionId),
                idOf(run.end.killedBy),
                static_cast<std::uint32_t>(started.time_since_epoch().count()),
                static_cast<std::uint16_t>(start.tier),
                static_cast<std::uint16_t>(run.floor),
                static_cast<Fate>(std::ranges::find(kFates, run.end.outcome) - kFates.begin()),
                start.kind == "tutorial",
                slot};
    }

    IndexedRun load(const std::string& runId) {
        Rows& row = findRun_.run(runId);
        if (!row.next()) {
            return {.id = ++lastRun_};
        }
        return {row.wide(0),
                {.mode = row.text(2),
                 .source = row.text(1),
                 .kind = row.text(3),
                 .snapshot = row.text(4),
                 .classId = row.text(5),
                 .factionId = row.text(6),
                 .tier = row.number(7)},
                {row.text(8), row.text(9)},
                row.number(10),
                row.text(11),
                row.text(12),
                row.wide(13),
                row.wide(14),
                row.wide(15)};
    }

    std::uint32_t idOf(const std::string& name) {
        const auto [known, fresh] = names_.try_emplace(name);
        if (fresh && findName_.run(name).next()) {
            known->second = findName_.number(0);
        } else if (fresh) {
            known->second = static_cast<std::uint32_t>(db_.scalar("SELECT MAX(id) FROM telemetry_names") + 1);
            db_.run("INSERT INTO telemetry_names VALUES (?, ?)", known->second, name);
        }
        return known->second;
    }

    Database& db_;
    Rows findRun_;
    Rows findEvents_;
    Rows dropRun_;
    BulkInsert runs_;
    BulkInsert events_;
    Rows findName_;
    std::int64_t lastRun_;
    std::unordered_map<std::string, std::uint32_t> names_;
    std::map<std::int64_t, Changes> changes_;
};

} // namespace

std::int64_t indexEvents(Database& db, std::span<const Event* const> events) {
    std::int64_t added = 0;
    Indexer indexer(db);
    for (const auto run :
         events | std::views::chunk_by([](const Event* a, const Event* b) { return a->runId == b->runId; })) {
        added += indexer.add(run);
    }
    indexer.finish();
    return added;
}

void unindexRuns(Database& db, std::span<const std::int64_t> ids) {
    Blocks blocks(db);
    for (const auto together : ids | std::views::chunk_by([](std::int64_t a, std::int64_t b) {
                                   return a / kBlockRuns == b / kBlockRuns;
                               })) {
        const std::int64_t block = together.front() / kBlockRuns;
        std::bitset<kBlockRuns> gone;
        blocks.update<PackedRun>(kRunBlocks, block, [&](std::vector<PackedRun>& runs) {
            for (const std::int64_t id : together) {
                gone.set(id % kBlockRuns);
                runs.at(id % kBlockRuns) = {};
                db.run("DELETE FROM telemetry_log WHERE run = ?", id);
                db.run("DELETE FROM telemetry_runs WHERE id = ?", id);
            }
        });
        for (int topic = 0; topic < telemetry::kTopics; ++topic) {
            blocks.update<Tally>(topic, block, [&](std::vector<Tally>& all) {
                std::erase_if(all, [&](const Tally& tally) { return gone[tally.slot]; });
            });
        }
    }
}

} // namespace es::store
