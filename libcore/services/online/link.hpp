// Keeps a signed-in player's machine in step with the server, on a thread and a connection of its own.
#pragma once

#include "services/online/in_play.hpp"
#include "services/online/sync.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace es::services {

struct LinkNews {
    enum class State : std::uint8_t { SignedOut, Online, Offline, Expired };

    State state = State::SignedOut;
    std::string trouble;
    bool newContent = false;
    SyncReport report;
};

/// One whole exchange: content, heroes and saves both ways, and telemetry. Without `pull` it only sends.
LinkNews catchUp(store::Database& db, bool pull, const net::Cancelled& cancelled);

class Link {
public:
    /// `heard` is called on the link's thread after each round.
    explicit Link(
        std::string location, std::function<void(const LinkNews&)> heard = [](const LinkNews& /*news*/) {});
    /// Gives the last saves a moment to leave.
    ~Link();
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    /// Starts a whole exchange, and waits for it: up to two seconds, and not at all for a server that was
    /// away.
    void freshen();
    /// The run that is on the screen; empty for none. Only one thread calls it.
    void setPlaying(const std::string& runId);

private:
    void work();
    LinkNews round(bool pull);

    std::string location_;
    std::function<void(const LinkNews&)> heard_;
    std::unique_ptr<store::Database> db_; ///< Only the link's thread uses it.
    std::optional<InPlay> playing_;
    std::mutex mutex_;
    std::condition_variable changed_;
    int asked_ = 1;
    int answered_ = 0;
    bool silent_ = false; ///< The last round waited for the server in vain.
    std::optional<std::chrono::steady_clock::time_point> end_;
    std::jthread thread_;
};

} // namespace es::services
