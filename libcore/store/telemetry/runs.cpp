#include "store/telemetry/runs.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "telemetry/time.hpp"

#include <ranges>
#include <set>

namespace es::store {
namespace {

constexpr std::uint32_t kDayMinutes = 24 * 60;

std::int64_t dayNumber(const std::string& day, std::int64_t otherwise) {
    return day.empty() ? otherwise : telemetry::parseDay(day).time_since_epoch().count();
}

/// A filter, with each test of a name made once.
class Sieve {
public:
    Sieve(const telemetry::Filter& filter, const std::vector<std::string>& names)
        : filter_(filter), firstDay_(dayNumber(filter.from, 0)), lastDay_(dayNumber(filter.to, INT32_MAX)) {
        if (firstDay_ > lastDay_) {
            fail("the first day, {}, is after the last, {}", filter.from, filter.to);
        }
        const std::string source = lowered(filter.source);
        for (const std::string& name : names) {
            const auto among = [&](const std::vector<std::string>& ids) {
                return ids.empty() || std::ranges::any_of(ids, [&](const std::string& id) {
                           return equalIgnoringCase(id, name);
                       });
            };
            fits_.push_back(
                {telemetry::isAmong(name, source) && !telemetry::isAmong(name, filter.exceptSource),
                 equalIgnoringCase(name, filter.mode),
                 filter.snapshot.value_or(name) == name && filter.exceptSnapshot != name,
                 among(filter.classIds), among(filter.factionIds),
                 !filter.killedBy || *filter.killedBy == name, !name.empty()});
        }
    }

    [[nodiscard]] bool passes(const PackedRun& run) const {
        const std::int64_t day = run.minute / kDayMinutes;
        const int floor = run.floor;
        const int tier = run.tier;
        return fits_.at(run.source).source && fits_.at(run.mode).mode && fits_.at(run.snapshot).snapshot &&
               fits_.at(run.classId).classId && fits_.at(run.factionId).factionId &&
               fits_.at(run.killedBy).killedBy && run.tutorial == filter_.tutorials &&
               tier == filter_.tier.value_or(tier) && day >= firstDay_ && day <= lastDay_ &&
               floor == filter_.lostOnFloor.value_or(floor) && floor >= filter_.reachedFloor.value_or(0) &&
               (run.fate == Fate::Lost || fits_.at(run.killedBy).named ||
                (!filter_.killedBy && !filter_.lostOnFloor)) &&
               (run.fate == Fate::Won || !filter_.onlyWon);
    }

private:
    struct Fit {
        bool source;
        bool mode;
        bool snapshot;
        bool classId;
        bool factionId;
        bool killedBy;
        bool named; ///< It is not the empty name.
    };

    const telemetry::Filter& filter_;
    std::int64_t firstDay_;
    std::int64_t lastDay_;
    std::vector<Fit> fits_;
};

std::uint32_t valueOf(const PackedRun& run, RunKey key) {
    switch (key) {
    case RunKey::Class: return run.classId;
    case RunKey::Faction: return run.factionId;
    case RunKey::Tier: return run.tier;
    case RunKey::Snapshot: return run.snapshot;
    case RunKey::Day: return run.minute / kDayMinutes;
    case RunKey::Floor: return run.floor;
    case RunKey::Source: return run.source;
    default: return run.killedBy;
    }
}

Json keyCell(const PackedRun& run, RunKey key, const std::vector<std::string>& names) {
    const std::uint32_t value = valueOf(run, key);
    if (key == RunKey::Day) {
        return telemetry::dayText(std::chrono::sys_days(std::chrono::days(value)));
    }
    return key == RunKey::Tier || key == RunKey::Floor ? Json(value) : Json(names.at(value));
}

void countIn(RunGroup& group, const PackedRun& run) {
    telemetry::Outcomes& outcomes = group.outcomes;
    outcomes.wins += run.fate == Fate::Won ? 1 : 0;
    outcomes.losses += run.fate == Fate::Lost ? 1 : 0;
    outcomes.abandoned += run.fate == Fate::Abandoned ? 1 : 0;
    outcomes.open += run.fate == Fate::Open ? 1 : 0;
    outcomes.floors += run.fate == Fate::Open ? 0 : run.floor;
    group.firstMinute = std::min(group.firstMinute, run.minute);
}

} // namespace

RunSet::RunSet(Database& db, const std::optional<telemetry::Filter>& filter) : db_(db), names_(1) {
    for (Rows rows = db.run("SELECT name FROM telemetry_names ORDER BY id"); rows.next();) {
        names_.push_back(rows.text(0));
    }
    const std::optional<Sieve> sieve = filter ? std::optional(Sieve(*filter, names_)) : std::nullopt;
    std::vector<PackedRun> runs;
    for (Rows rows =
             db.run("SELECT block, packed FROM telemetry_blocks WHERE kind = ? ORDER BY block", kRunBlocks);
         rows.next();) {
        const std::int64_t first = rows.wide(0) * kBlockRuns;
        Blocks::unpack(rows.bytes(1), runs);
        for (const PackedRun& run : runs) {
            if (run.source != 0 && (!sieve || sieve->passes(run))) {
                members_.push_back({first + run.slot, run});
            }
        }
    }
}

std::vector<RunGroup> RunSet::groups(const std::vector<RunKey>& keys) const {
    std::map<std::array<std::uint32_t, 4>, RunGroup> found;
    if (keys.empty()) {
        found.try_emplace({});
    }
    for (const auto& [id, run] : members_) {
        std::array<std::uint32_t, 4> values{};
        for (std::size_t key = 0; key < keys.size(); ++key) {
            values.at(key) = valueOf(run, keys[key]);
        }
        RunGroup& group = found[values];
        while (group.key.size() < keys.size()) {
            group.key.push_back(keyCell(run, keys[group.key.size()], names_));
        }
        countIn(group, run);
    }
    std::vector<RunGroup> groups(std::from_range, found | std::views::values);
    std::ranges::sort(groups, [](const RunGroup& a, const RunGroup& b) { return a.key < b.key; });
    return groups;
}

void RunSet::readTallies(telemetry::Topic topic, const std::function<void(const TalliedRun&)>& visit) const {
    Blocks blocks(db_);
    std::vector<Tally> tallies;
    std::int64_t loaded = -1;
    for (const auto& [id, run] : members_) {
        if (std::exchange(loaded, id / kBlockRuns) != id / kBlockRuns) {
            blocks.load(std::to_underlying(topic), loaded, tallies);
        }
        const auto own =
            std::ranges::equal_range(tallies, std::uint32_t{run.slot}, {},
                                     [](const Tally& tally) -> std::uint32_t { return tally.slot; });
        visit({id, run.fate == Fate::Won, run.fate == Fate::Lost, run.floor, own});
    }
}

RunList RunSet::list(const std::function<bool(std::int64_t)>& wanted, std::size_t limit) const {
    std::vector<std::pair<std::uint32_t, std::int64_t>> found;
    for (const auto& [id, run] : members_) {
        if (wanted(id)) {
            found.emplace_back(run.minute, id);
        }
    }
    std::ranges::sort(found, std::greater());
    RunList list{.total = std::ssize(found)};
    Rows row = db_.prepare("SELECT run_id, started_at, mode, source, kind, snapshot, class_id, faction_id, "
                           "tier, outcome, killed_by, floor "
                           "FROM telemetry_runs WHERE id = ?");
    for (const std::int64_t id : found | std::views::values | std::views::take(limit)) {
        if (row.run(id).next()) {
            list.newest.push_back({row.text(0),
                                   row.text(1),
                                   {row.text(2), row.text(3), row.text(4), row.text(5), row.text(6),
                                    row.text(7), row.number(8)},
                                   {row.text(9), row.text(10)},
                                   row.number(11)});
        }
    }
    return list;
}

Facets RunSet::facets() const {
    const auto named = [&](NameId PackedRun::* field, std::optional<std::string_view> mode = {}) {
        std::vector<bool> seen(names_.size());
        std::set<std::string> found;
        for (const Member& member : members_) {
            if (const NameId name = member.run.*field;
                !seen.at(name) && (!mode || names_.at(member.run.mode) == *mode)) {
                seen[name] = true;
                found.insert(names_[name]);
            }
        }
        found.erase("");
        return std::vector<std::string>(std::from_range, found);
    };
    Facets facets{named(&PackedRun::source), named(&PackedRun::mode), named(&PackedRun::snapshot)};
    // Imported events can name any number of modes.
    constexpr int kModesListed = 8;
    for (const std::string& mode : facets.modes | std::views::take(kModesListed)) {
        facets.classIds[mode] = named(&PackedRun::classId, mode);
        facets.factionIds[mode] = named(&PackedRun::factionId, mode);
    }
    for (const RunGroup& group : groups({RunKey::Tier})) {
        facets.tiers.push_back(group.key.front().dump());
    }
    return facets;
}

Facets telemetryFacets(Database& db) {
    Facets facets;
    db.read([&] { facets = RunSet(db, std::nullopt).facets(); });
    return facets;
}

TelemetrySize telemetrySize(Database& db) {
    Rows rows = db.run("SELECT COUNT(*), SUM(events) FROM telemetry_runs");
    rows.next();
    return {rows.wide(0), rows.wide(1)};
}

} // namespace es::store
