// Keeps simulating the draft against the live version, and starts again after each edit.
#pragma once

#include "draft.hpp"
#include "services/trial.hpp"

namespace es::designer {

/// It runs only while something shows it, and leaves a core free.
class LiveBalance : public QObject {
    Q_OBJECT

public:
    explicit LiveBalance(Draft& draft);
    ~LiveBalance() override { progress_->cancelled = true; }

    /// The totals after each round of the present trial.
    [[nodiscard]] const std::vector<sim::Paired>& rounds() const { return rounds_; }
    /// Why there are no rounds.
    [[nodiscard]] const QString& note() const { return note_; }
    [[nodiscard]] const services::SimulationRequest& request() const { return request_; }
    [[nodiscard]] bool allHeroes() const { return allHeroes_; }

    /// It plays one mode, and heeds only the changes to that.
    void setMode(services::Mode mode);
    void setUp(spire::PolicyKind policy, bool allHeroes);
    /// A view tells when it appears, with 1, and when it goes, with -1.
    void countViewer(int change);

Q_SIGNALS:
    void changed();

private:
    void stop(const QString& note);
    void begin();
    void playRound();

    Draft& draft_;
    services::SimulationRequest request_{.batch = {.policy = spire::PolicyKind::Heuristic}};
    bool allHeroes_ = false;
    services::Mode mode_ = services::Mode::Spire;
    int viewers_ = 0;
    bool begun_ = false;
    bool playing_ = false;
    std::vector<sim::Paired> rounds_;
    QString note_;
    /// Each trial has its own, by which late answers of the last one are known.
    std::shared_ptr<sim::Progress> progress_ = std::make_shared<sim::Progress>();
    /// Used on the worker's thread only.
    std::shared_ptr<services::Trial> trial_ = std::make_shared<services::Trial>();
    services::Worker worker_;
};

} // namespace es::designer
