// The runs behind a figure, and the timeline of the chosen one.
#pragma once

#include "analysis/illustrator.hpp"
#include "services/table.hpp"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QTreeWidget;

namespace es::designer {

class ReportTable;

/// It deletes itself when it is closed.
class RunsDialog : public QDialog {
    Q_OBJECT

public:
    RunsDialog(QWidget* parent, Desk& desk, services::StoreWorker& store,
               const services::TelemetryReport& report, Finding finding, std::size_t row);

private:
    void listRuns();
    void loadTimeline();
    void showTimeline();

    Desk& desk_;
    services::StoreWorker& store_;
    const services::TelemetryReport& report_;
    Finding finding_;
    std::size_t row_;
    services::Table runs_;
    services::Table timeline_;
    QLabel* count_;
    QComboBox* side_;
    ReportTable* list_;
    QCheckBox* moves_;
    QTreeWidget* events_;
};

} // namespace es::designer
