// The history of versions: the diff and patch notes between any two, rollback, and revert of a row.
#pragma once

#include "desk.hpp"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;
class QTreeWidget;

namespace es::designer {

class ChangesView;

class VersionsPage : public QWidget {
    Q_OBJECT

public:
    explicit VersionsPage(Desk& desk);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// 0 for the draft.
    [[nodiscard]] int selectedVersion() const;
    void listVersions();
    void followSelection();
    void compare();
    void askToRollBack();
    void rollBack(int version);

    Desk& desk_;
    QTreeWidget* versions_;
    QComboBox* since_;
    QLabel* tally_;
    QTabWidget* tabs_;
    ChangesView* changes_;
    QPlainTextEdit* notes_;
    QPushButton* revert_;
    QPushButton* rollBack_;
    /// Counts the comparisons that were asked for, so that an outdated one is not made.
    std::shared_ptr<std::atomic<int>> asked_ = std::make_shared<std::atomic<int>>();
};

} // namespace es::designer
