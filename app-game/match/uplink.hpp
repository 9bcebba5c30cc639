// The way to the server's matches, on a thread of its own, so that a silent server holds up nothing else.
#pragma once

#include "services/online/match_client.hpp"
#include "services/worker.hpp"

namespace es::game {

class Uplink {
public:
    explicit Uplink(std::string location) : location_(std::move(location)) {}
    ~Uplink() { closing_ = true; }
    Uplink(const Uplink&) = delete;
    Uplink& operator=(const Uplink&) = delete;

    /// As Worker::post, with `job(client)`.
    template <class Job, class Done>
    void post(QObject* receiver, Job job, Done done, services::Worker::Failed failed) {
        if (!worker_) {
            try {
                worker_.emplace(location_);
            } catch (const Error& error) {
                failed(error.what());
                return;
            }
        }
        worker_->post(
            receiver,
            [this, job = std::move(job)](store::Database& db) {
                return job(services::MatchClient(db, [this] { return closing_.load(); }));
            },
            std::move(done), std::move(failed));
    }

private:
    std::string location_;
    std::atomic<bool> closing_ = false;
    std::optional<services::StoreWorker> worker_;
};

} // namespace es::game
