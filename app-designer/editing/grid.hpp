// The grid of a table, which edits, copies and pastes as a spreadsheet does.
#pragma once

#include "editing/table_model.hpp"

#include <QTableView>

namespace es::designer {

class Grid : public QTableView {
    Q_OBJECT

public:
    explicit Grid(TableModel& model);

    /// In the grid's order.
    [[nodiscard]] std::vector<std::string> selectedIds() const;
    void fitColumns();

    /// Takes in what is being typed in a cell.
    void finishTyping();
    void copy();
    void paste();
    /// Writes what was typed into `cell`, and into the selected cells of its column.
    void commit(const QModelIndex& cell, const QString& text);

Q_SIGNALS:
    /// The clipboard holds rows under a header.
    void sheetPasted(const QString& text);
    /// Delete was pressed on ids.
    void deletionWanted();

protected:
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void stepDown();
    /// Unlike `selectedIndexes`, in order.
    [[nodiscard]] QModelIndexList selectedCells() const;
    /// Writes `text` into every selected cell of a column or, with -1, of all.
    void fill(const QString& text, int column = -1);

    TableModel& model_;
};

} // namespace es::designer
