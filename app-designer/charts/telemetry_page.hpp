// Charts how players' runs ended, and what killed them. It refreshes while it is on show.
#pragma once

#include "charts/chart.hpp"
#include "desk.hpp"
#include "telemetry/reports.hpp"

class QLabel;
class QTreeWidget;

namespace es::designer {

class TelemetryPage : public QWidget {
    Q_OBJECT

public:
    explicit TelemetryPage(Desk& desk);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void showOutcomes(const std::vector<telemetry::SnapshotRow>& rows);
    void showDeaths(const std::vector<telemetry::DeathRow>& rows);

    Desk& desk_;
    std::int64_t seen_ = -1;
    QLabel* summary_;
    Chart* outcomes_;
    Chart* deaths_;
    QTreeWidget* encounters_;
    QTimer again_;
};

} // namespace es::designer
