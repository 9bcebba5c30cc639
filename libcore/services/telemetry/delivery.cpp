#include "services/telemetry/delivery.hpp"

#include "services/online/account.hpp"
#include "services/telemetry/ndjson.hpp"
#include "services/telemetry/settings.hpp"
#include "store/database.hpp"
#include "store/online/ledger.hpp"
#include "store/telemetry/events.hpp"
#include "store/telemetry/outbox.hpp"

namespace es::services {
namespace {

/// In rounds: ten minutes, at the usual interval.
constexpr int kLongestPause = 120;

class DatabaseOrOutbox final : public telemetry::Writer {
public:
    explicit DatabaseOrOutbox(store::Database& db) : db_(db) {}

    void write(std::span<const telemetry::Event> events) override {
        if (!db_.attempt([&] { store::DatabaseWriter(db_).write(events); })) {
            store::Outbox(db_, "database").write(events);
        }
    }

private:
    store::Database& db_;
};

class ServerWriter final : public telemetry::Writer {
public:
    ServerWriter(store::Database& db, const net::Cancelled& cancelled)
        : db_(db), client_(requireMembership(db.location()), cancelled) {}

    void write(std::span<const telemetry::Event> events) override {
        std::string lines;
        std::map<std::string, std::string> remoteIds;
        for (telemetry::Event event : events) {
            if (!remoteIds.contains(event.runId)) {
                remoteIds.emplace(event.runId, store::remoteIdOf(db_, event.runId));
            }
            event.runId = remoteIds.at(event.runId);
            lines += lineOf(event) + "\n";
        }
        client_.exchange("POST", "telemetry/events", std::move(lines), "application/x-ndjson");
    }

private:
    store::Database& db_;
    Client client_;
};

std::unique_ptr<telemetry::Writer> writerNamed(store::Database& db, std::string_view name,
                                               const net::Cancelled& cancelled) {
    if (name == "database") {
        return std::make_unique<store::DatabaseWriter>(db);
    }
    if (name == "server") {
        return std::make_unique<ServerWriter>(db, cancelled);
    }
    if (name == "files") {
        return std::make_unique<FolderWriter>(telemetrySettings(db.location()).folder);
    }
    return kustoClient(db.location(), cancelled);
}

} // namespace

void recordPlay(store::Database& db, std::span<const telemetry::Event> events) {
    if (events.empty()) {
        return;
    }
    const TelemetrySettings settings = settingsForPlay(db.location());
    telemetry::CompositeWriter writers;
    for (const std::string& name : settings.writers) {
        if (name == "database") {
            writers.add(std::make_unique<DatabaseOrOutbox>(db));
        } else if (settings.uses(name)) {
            writers.add(std::make_unique<store::Outbox>(db, name));
        }
    }
    writers.write(events);
}

std::int64_t recordUpload(store::Database& db, std::span<const telemetry::Event> events) {
    const TelemetrySettings settings = settingsForPlay(db.location());
    store::DatabaseWriter stored(db);
    db.write([&] {
        stored.write(events);
        for (const char* name : {"files", "kusto"}) {
            if (settings.uses(name)) {
                store::Outbox(db, name).write(events);
            }
        }
    });
    return stored.added();
}

std::int64_t deliverWaiting(store::Database& db, std::string_view writer, const net::Cancelled& cancelled) {
    store::Outbox outbox(db, std::string(writer));
    std::int64_t delivered = 0;
    // The player may change their mind at any moment.
    const auto unwanted = [&] { return cancelled() || !settingsForPlay(db.location()).uses(writer); };
    while (!unwanted() && outbox.waiting() > 0) {
        delivered += static_cast<std::int64_t>(outbox.deliver(*writerNamed(db, writer, unwanted)));
    }
    return delivered;
}

void setSharing(store::Database& db, bool share) {
    // What waits without consent was meant for another recipient, if any.
    const bool given = settingsForPlay(db.location()).share;
    storeConsent(db.location(), share);
    if (!share || !given) {
        store::Outbox(db, "kusto").clear();
    }
}

Courier::Courier(std::string location, std::chrono::milliseconds interval)
    : location_(std::move(location)), interval_(interval) {
    if (location_ != store::kInMemory) {
        thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
    }
}

Courier::~Courier() {
    cancelled_ = true;
}

void Courier::work(const std::stop_token& stop) {
    struct Pause {
        int length = 0;
        int left = 0;
    };
    std::array<Pause, kWriterNames.size()> pauses;
    std::optional<store::Database> db;
    const auto deliver = [&](std::string_view writer, const std::atomic<bool>& cancelled) {
        try {
            deliverWaiting(db ? *db : db.emplace(location_), writer, [&] { return cancelled.load(); });
            return true;
        } catch (const std::exception&) {
            // `echospire telemetry send` tells why.
            return false;
        }
    };
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any wake;
    while (!wake.wait_for(lock, stop, interval_, [&] { return stop.stop_requested(); })) {
        for (std::size_t i = 0; i < pauses.size(); ++i) {
            if (Pause& pause = pauses[i]; --pause.left <= 0) {
                pause.length =
                    deliver(kWriterNames[i], cancelled_) ? 0 : std::clamp(2 * pause.length, 2, kLongestPause);
                pause.left = pause.length;
            }
        }
    }
    if (settingsForPlay(location_).uses("files")) {
        deliver("files", false);
    }
}

} // namespace es::services
