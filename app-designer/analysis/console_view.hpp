// The read-only query console.
#pragma once

#include "desk.hpp"
#include "services/telemetry/query.hpp"
#include "store/telemetry/console.hpp"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;
class QSplitter;

namespace es::designer {

class Chart;

class ConsoleView : public QWidget {
    Q_OBJECT

public:
    explicit ConsoleView(Desk& desk);
    ~ConsoleView() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    class ResultModel;

    /// After `change`, lists the saved queries again.
    void changeSaved(const std::function<void(store::Database&)>& change);
    void save();
    void deleteSaved();
    void run();
    void showResult(services::Table table, const QString& status, const QColor& colour);
    void chartResult();
    void exportResult();
    void updateControls();

    Desk& desk_;
    QComboBox* saved_;
    QComboBox* target_;
    QPlainTextEdit* editor_;
    QSpinBox* limit_;
    QPushButton* delete_;
    QPushButton* run_;
    QPushButton* cancel_;
    QPushButton* chartThis_;
    QPushButton* export_;
    QLabel* status_;
    QSplitter* results_;
    ResultModel* model_;
    Chart* chart_ = nullptr;
    std::vector<store::SavedQuery> own_;
    std::shared_ptr<std::atomic<bool>> cancelled_; ///< While a query runs.
    services::Worker worker_;
};

} // namespace es::designer
