// The selected row: its form or its JSON, and its problems.
#pragma once

#include "forms/form.hpp"

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace es::designer {

class RowForm : public QWidget {
    Q_OBJECT

public:
    explicit RowForm(Desk& desk);

    /// An id that is not in the table shows an empty form.
    void showRow(const content::RowKey& row);
    void focusField(const std::string& path);

private:
    [[nodiscard]] const Json& stored() const { return desk_.draft.tables().row(row_.first, row_.second); }
    void follow();
    void updateHeader();
    void showJson();
    void takeJson();

    Desk& desk_;
    content::RowKey row_;
    QLabel* title_;
    QLabel* problems_;
    QTabWidget* views_;
    Form* form_;
    QPlainTextEdit* json_;
    QLabel* jsonProblem_;
    Json inJson_; ///< The row that the JSON view stands for.
};

} // namespace es::designer
