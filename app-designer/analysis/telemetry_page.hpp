// The telemetry workspace: a tab for each report, over one filter, and the console.
#pragma once

#include "analysis/illustrator.hpp"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QStackedWidget;
class QTabBar;

namespace es::designer {

class Chores;
class ReportTable;

class TelemetryPage : public QWidget {
    Q_OBJECT

public:
    explicit TelemetryPage(Desk& desk);

    /// What is on show answers the tab and the filter as they are now.
    [[nodiscard]] bool upToDate() const { return size_ && !loading_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Loaded;

    QWidget* makeInvitation();
    QWidget* makeReportView();
    /// Null on the console's tab.
    [[nodiscard]] const services::TelemetryReport* report() const;
    void showBody();
    /// Looks whether what is stored has changed, and if so, loads it.
    void survey();
    /// Those that the chosen mode has.
    void showQuestions();
    void load();
    void present(Loaded loaded);
    void showSummary(const QList<Finding>& summaries);
    void findLines();
    void clear();
    void fail(const QString& cause);

    Desk& desk_;
    Chores* chores_;
    FilterBar* filter_;
    QLabel* summary_;
    QTabBar* tabs_;
    QStackedWidget* body_;
    QLabel* about_;
    QLineEdit* search_;
    QBoxLayout* charts_;
    ReportTable* table_;
    QTimer again_;
    /// A connection of its own, so that no report keeps an edit waiting. It opens with the page.
    std::optional<services::StoreWorker> store_;
    std::optional<store::TelemetrySize> size_;
    bool loading_ = false;
    bool outdated_ = false;
};

} // namespace es::designer
