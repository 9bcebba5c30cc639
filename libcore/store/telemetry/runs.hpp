// The runs that a filter lets through: counted, with their tallies, or listed.
#pragma once

#include "store/telemetry/blocks.hpp"
#include "telemetry/filter.hpp"

#include <map>

namespace es::store {

enum class RunKey : std::uint8_t { Class, Faction, Tier, Snapshot, Day, Floor, Source, KilledBy };

struct RunGroup {
    std::vector<Json> key; ///< A tier or a floor is a number, and all else text.
    telemetry::Outcomes outcomes;
    std::uint32_t firstMinute = UINT32_MAX;
};

struct TalliedRun {
    std::int64_t id = 0;
    bool won = false;
    bool lost = false;
    int floor = 0;
    std::span<const Tally> tallies; ///< By floor, and on one floor the highest detail first.
};

struct ListedRun {
    std::string runId;
    std::string started;
    telemetry::Start start;
    telemetry::End end;
    int floor = 0;
};

struct RunList {
    std::vector<ListedRun> newest;
    std::int64_t total = 0;
};

/// What there is to filter by, each in ascending order.
struct Facets {
    std::vector<std::string> sources;
    std::vector<std::string> modes;
    std::vector<std::string> snapshots;
    std::vector<std::string> tiers;
    // By mode.
    std::map<std::string, std::vector<std::string>> classIds;
    std::map<std::string, std::vector<std::string>> factionIds;
};

/// Make and use it within one read of the database.
class RunSet {
public:
    /// Without a filter, every run whose start has come. Throws an Error for a day that is none.
    RunSet(Database& db, const std::optional<telemetry::Filter>& filter);

    [[nodiscard]] Database& db() const { return db_; }
    /// By their numbers.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

    /// By up to four keys, in their order. Without keys there is one group, even of no runs.
    [[nodiscard]] std::vector<RunGroup> groups(const std::vector<RunKey>& keys) const;
    void readTallies(telemetry::Topic topic, const std::function<void(const TalliedRun&)>& visit) const;
    /// Of the runs whose id is `wanted`.
    [[nodiscard]] RunList list(const std::function<bool(std::int64_t)>& wanted, std::size_t limit) const;
    [[nodiscard]] Facets facets() const;

private:
    struct Member {
        std::int64_t id;
        PackedRun run;
    };

    Database& db_;
    std::vector<std::string> names_;
    std::vector<Member> members_; ///< By id.
};

Facets telemetryFacets(Database& db);

struct TelemetrySize {
    std::int64_t runs = 0;
    std::int64_t events = 0;

    bool operator==(const TelemetrySize&) const = default;
};
TelemetrySize telemetrySize(Database& db);

} // namespace es::store
