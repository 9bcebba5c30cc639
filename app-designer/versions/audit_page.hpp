// The log of who changed what, with each entry's before and after.
#pragma once

#include "desk.hpp"
#include "store/audit.hpp"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace es::designer {

class ChangesView;

class AuditPage : public QWidget {
    Q_OBJECT

public:
    explicit AuditPage(Desk& desk);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void showEntry();

    Desk& desk_;
    QLineEdit* row_;
    QComboBox* table_;
    QComboBox* author_;
    QComboBox* action_;
    QPushButton* more_;
    QTreeWidget* list_;
    ChangesView* changes_;
    int limit_ = store::AuditFilter().limit;
    /// For each line: the change to a row, or none.
    std::vector<content::RowChanges> entries_;
};

} // namespace es::designer
