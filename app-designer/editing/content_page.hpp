// A content table: its grid, and docks with the selected row's form, preview, usages and balance.
#pragma once

#include "desk.hpp"
#include "editing/table_model.hpp"

#include <QMainWindow>

class QLabel;
class QLineEdit;
class QToolButton;

namespace es::designer {

class Grid;
class PlaceList;
class PreviewPanel;
class RowForm;

class ContentPage : public QMainWindow {
    Q_OBJECT

public:
    explicit ContentPage(Desk& desk);

    void showTable(const content::TableSchema& table);
    /// Of the table on show. A filter that hides it is lifted.
    void showRow(const std::string& id, const std::string& field = {});
    /// Its id is empty while the grid is.
    [[nodiscard]] content::RowKey current() const { return {model_.table().name, current_}; }

    [[nodiscard]] const QList<QAction*>& editActions() const { return editActions_; }
    [[nodiscard]] QAction* playtestAction() const { return playtest_; }
    void keepLayout();
    void resetLayout();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeGridSide();
    void addDocks();
    void addCommands();
    void chooseColumns(const std::vector<std::string>& columns);
    void restoreSelection();
    void updateSelection();
    void showUsages();
    void copyWholeRows();
    void revertSelection();

    Desk& desk_;
    TableModel model_;
    std::string current_;
    int currentColumn_ = 0;
    bool resetting_ = false;
    bool arranged_ = false;
    std::map<std::string, std::string> lastCurrent_;
    QLabel* title_;
    QLabel* count_;
    QLineEdit* search_;
    QToolButton* filter_;
    Grid* grid_;
    RowForm* form_;
    PreviewPanel* preview_;
    PlaceList* usages_;
    QTimer usagesSoon_;
    QList<QDockWidget*> docks_;
    QList<QAction*> editActions_;
    QList<QAction*> needRows_;
    QAction* playtest_ = nullptr;
};

} // namespace es::designer
