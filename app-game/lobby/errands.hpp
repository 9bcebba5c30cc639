// Work that the screens wait for.
#pragma once

#include "base/text.hpp"
#include "services/worker.hpp"

namespace es::game {

class Errands : public QObject {
    Q_OBJECT

public:
    explicit Errands(services::StoreWorker& store) : store_(store) {}

    [[nodiscard]] bool busy() const { return jobs_ > 0; }

    /// Runs `job(database)` off this thread, and is busy until `done(result)` has run. A failure is a notice,
    /// and then calls `failed`.
    template <class Job, class Done>
    void run(Job job, Done done, std::function<void()> failed = {}) {
        runOn(store_, std::move(job), std::move(done), std::move(failed));
    }

    /// The same on any worker.
    template <class Worker, class Job, class Done>
    void runOn(Worker& worker, Job job, Done done, std::function<void()> failed = {}) {
        count(1);
        worker.post(
            this, std::move(job),
            [this, done = std::move(done)](auto&& result) {
                done(std::forward<decltype(result)>(result));
                count(-1);
            },
            [this, failed = std::move(failed)](const QString& cause) {
                Q_EMIT notice(sentence(cause));
                if (failed) {
                    failed();
                }
                count(-1);
            });
    }

    static QString sentence(const QString& cause) {
        return QString::fromStdString(capitalised(cause.toStdString())) + '.';
    }

Q_SIGNALS:
    void busyChanged();
    void notice(const QString& text);

private:
    void count(int change) {
        jobs_ += change;
        Q_EMIT busyChanged();
    }

    services::StoreWorker& store_;
    int jobs_ = 0;
};

} // namespace es::game
