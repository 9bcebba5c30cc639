// The history of published versions, what each changed, rollback, and the audit log.
#pragma once

#include "draft.hpp"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace es::designer {

class VersionsPage : public QWidget {
    Q_OBJECT

public:
    explicit VersionsPage(Draft& draft);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// 0 for the draft's line.
    [[nodiscard]] int selectedVersion() const;
    void listVersions();
    void showSelection();
    void loadAudit();
    void askToRollBack();
    void rollBack(int version);

    Draft& draft_;
    QTreeWidget* versions_;
    QLabel* caption_;
    QTreeWidget* changes_;
    QTreeWidget* audit_;
    QPushButton* rollBack_;
};

} // namespace es::designer
