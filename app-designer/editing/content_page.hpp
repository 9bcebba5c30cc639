// The page of a content table: its grid, the selected row's form, and adding and deleting rows.
#pragma once

#include "row_form.hpp"
#include "table_model.hpp"

#include <QSortFilterProxyModel>

class QLineEdit;
class QPushButton;
class QTableView;

namespace es::designer {

class ContentPage : public QWidget {
    Q_OBJECT

public:
    explicit ContentPage(Draft& draft);

    void showTable(const content::TableSchema& table);
    void showRow(const std::string& id, const std::string& field = {});

private:
    QWidget* makeGridSide();
    void restoreSelection();
    void updateSelection();
    /// Asks for an id, and adds `row` under it.
    void addRow(const QString& title, Json row, const QString& suggestedId);
    void deleteRow();

    Draft& draft_;
    const content::TableSchema* table_;
    std::string selected_;
    std::map<std::string, std::string> lastSelected_; ///< By table.
    TableModel model_;
    QSortFilterProxyModel filtered_;
    QLabel* title_;
    QLabel* help_;
    QLineEdit* search_;
    QTableView* grid_;
    QPushButton* duplicate_;
    QPushButton* delete_;
    RowForm* form_;
};

} // namespace es::designer
