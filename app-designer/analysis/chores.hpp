// The telemetry page's long jobs: import, export, simulated runs and pruning.
#pragma once

#include "desk.hpp"
#include "services/mode.hpp"
#include "sim/batch.hpp"

#include <QWidget>

class QProgressBar;
class QPushButton;

namespace es::designer {

/// A row of buttons, or the progress of the one job at hand.
class Chores : public QWidget {
    Q_OBJECT

public:
    explicit Chores(Desk& desk);
    ~Chores() override;

    void askImport();
    void simulate(int runs, spire::PolicyKind policy, services::Mode mode = services::Mode::Spire);
    [[nodiscard]] bool busy() const { return progress_ != nullptr; }

Q_SIGNALS:
    /// What is stored may have changed.
    void finished();
    void simulated();

private:
    /// What a job has to say. With details it is a box, else a line in the status bar.
    struct News {
        QString headline;
        QString details;
        bool bots = false;
    };
    using Job = std::function<News(store::Database&, sim::Progress&)>;

    /// The bar fills at `total_`, which the job may set.
    void start(const QString& failure, Job job);
    void updateControls();
    void askExport();
    void askSimulation();
    void askPrune();

    Desk& desk_;
    QWidget* buttons_;
    QProgressBar* bar_;
    QPushButton* stop_;
    QTimer ticker_;
    std::shared_ptr<sim::Progress> progress_;
    std::atomic<std::int64_t> total_ = 0;
    services::Worker worker_;
};

} // namespace es::designer
