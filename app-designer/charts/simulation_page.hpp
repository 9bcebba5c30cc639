// Runs batches of bot games off the UI thread, and charts them side by side.
#pragma once

#include "chart.hpp"
#include "draft.hpp"
#include "services/simulation.hpp"

class QCheckBox;
class QComboBox;
class QLabel;
class QLayout;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTreeWidget;

namespace es::designer {

class SimulationPage : public QWidget {
    Q_OBJECT

public:
    explicit SimulationPage(Draft& draft);
    ~SimulationPage() override;

private:
    struct Side {
        QString name;
        content::Tables tables;
    };
    struct Finished {
        QString name;
        QString setUp;
        services::SimulationReport report;
    };

    QLayout* makeControls();
    void listChoices();
    void start();
    void simulate(std::vector<Side> sides, const services::SimulationRequest& request);
    void setRunning(bool running);
    void showBatches();

    Draft& draft_;
    QComboBox* content_;
    QComboBox* policy_;
    QComboBox* class_;
    QComboBox* faction_;
    QSpinBox* tier_;
    QSpinBox* runs_;
    QSpinBox* seed_;
    QCheckBox* compare_;
    QPushButton* start_;
    QPushButton* cancel_;
    QProgressBar* bar_;
    QLabel* headline_;
    Chart* rates_;
    Chart* survival_;
    QTreeWidget* table_;

    std::vector<Finished> batches_;
    std::shared_ptr<sim::Progress> progress_ = std::make_shared<sim::Progress>();
    QTimer ticker_;
    services::Worker worker_;
};

} // namespace es::designer
