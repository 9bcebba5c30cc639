// Asks whether to make some changes, and shows them field by field.
#pragma once

#include "content/diff.hpp"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace es::designer {

class ChangesView;

/// It deletes itself. Without changes, it cannot be accepted.
class ChangesDialog : public QDialog {
    Q_OBJECT

public:
    ChangesDialog(QWidget* parent, const QString& question, const QString& action);

    void showChanges(content::RowChanges changes, const QString& note = {});
    void showRefusal(const QString& cause);
    [[nodiscard]] const content::RowChanges& changes() const { return changes_; }
    void addOption(QWidget* option);

private:
    content::RowChanges changes_;
    QLabel* note_;
    ChangesView* view_;
    QPushButton* accept_;
    QBoxLayout* bottom_;
};

} // namespace es::designer
