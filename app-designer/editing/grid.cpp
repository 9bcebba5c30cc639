#include "editing/grid.hpp"

#include "base/text.hpp"
#include "content/csv.hpp"
#include "content/sheet.hpp"
#include "prompts.hpp"
#include "widgets.hpp"

#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

#include <ranges>

namespace es::designer {
namespace {

using Block = std::vector<std::vector<std::string>>;

/// Every cell is typed in as text, with its possible values on offer.
class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(Grid& grid, const TableModel& model)
        : QStyledItemDelegate(&grid), grid_(grid), model_(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* editor = new QLineEdit(parent);
        editor->setObjectName("cell");
        editor->setMaxLength(INT_MAX);
        if (const QStringList values = model_.optionsAt(index); !values.isEmpty()) {
            auto* completer = new QCompleter(values, editor);
            completer->setCaseSensitivity(Qt::CaseInsensitive);
            completer->setCompletionMode(QCompleter::InlineCompletion);
            editor->setCompleter(completer);
        }
        return editor;
    }

    /// The view calls this again whenever the model changes, which must not undo what is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (const auto* field = qobject_cast<QLineEdit*>(editor);
            !field->isModified() && field->text() != index.data(Qt::EditRole)) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        // An editor that was only opened must not spread its cell's value over the selection.
        if (auto* field = qobject_cast<QLineEdit*>(editor);
            field->isModified() || field->text() != index.data(Qt::EditRole)) {
            field->setModified(false);
            grid_.commit(index, field->text());
        }
    }

private:
    Grid& grid_;
    const TableModel& model_;
};

/// With its empty lines and cells, as a rectangle.
Block blockOf(const std::string& text) {
    Block block;
    int next = 1;
    std::size_t width = 1;
    content::readCsv(text, {'\t'}, {.file = "the clipboard"}, [&](int line, std::vector<std::string>& cells) {
        block.resize(block.size() + line - next);
        next = line + 1;
        for (const std::string& cell : cells) {
            next += static_cast<int>(std::ranges::count(cell, '\n'));
        }
        width = std::max(width, cells.size());
        block.push_back(std::move(cells));
    });
    for (std::string_view rest = text; !rest.empty(); content::takeLine(rest)) {
        block.resize(block.size() + (--next > 0 ? 0 : 1));
    }
    for (std::vector<std::string>& cells : block) {
        cells.resize(width);
    }
    return block;
}

/// The cells that a block goes to, row by row: the selected ones if they are as many, else a rectangle.
QModelIndexList placesFor(const QModelIndexList& selected, int rows, int columns) {
    std::set<int> selectedRows;
    for (const QModelIndex& cell : selected) {
        selectedRows.insert(cell.row());
    }
    if (std::ssize(selectedRows) == rows && selected.size() == qsizetype{rows} * columns) {
        return selected;
    }
    const QModelIndex& first = selected.front();
    const std::string size = counted(rows, "row") + " by " + counted(columns, "column");
    if (selected.back().row() - first.row() >= std::ssize(selectedRows)) {
        fail("The clipboard holds {}, and the selection has another shape.", size);
    }
    if (!first.sibling(first.row() + rows - 1, first.column() + columns - 1).isValid()) {
        fail("{} do not fit from the selected cell on. To add rows, paste them with a header that has the "
             "column id.",
             size);
    }
    QModelIndexList places;
    for (int place = 0; place < rows * columns; ++place) {
        places.append(first.sibling(first.row() + place / columns, first.column() + place % columns));
    }
    return places;
}

} // namespace

Grid::Grid(TableModel& model) : model_(model) {
    setObjectName("grid");
    setModel(&model);
    setItemDelegate(new CellDelegate(*this, model));
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->setFixedWidth(16);
    verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(26);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setResizeContentsPrecision(60);
    setSortingEnabled(true);
}

void Grid::fitColumns() {
    constexpr int kWidest = 170;
    horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    resizeColumnsToContents();
    for (int column = 0; column < model_.columnCount(); ++column) {
        setColumnWidth(
            column, std::min(columnWidth(column), column + 1 < model_.columnCount() ? kWidest : 2 * kWidest));
    }
}

QModelIndexList Grid::selectedCells() const {
    QModelIndexList cells = selectedIndexes();
    std::sort(cells.begin(), cells.end()); // NOLINT(modernize-use-ranges): QModelIndex has only operator<.
    return cells;
}

std::vector<std::string> Grid::selectedIds() const {
    std::set<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
            rows.insert(row);
        }
    }
    std::vector<std::string> ids;
    std::ranges::transform(rows, std::back_inserter(ids), [&](int row) { return model_.idAt(row); });
    return ids;
}

void Grid::copy() {
    std::map<int, std::vector<std::string>> lines;
    for (const QModelIndex& cell : selectedCells()) {
        std::string text = cell.data(Qt::EditRole).toString().toStdString();
        const content::Type* type = model_.typeAt(cell);
        const bool plain = text.empty() || (type != nullptr && type->kind == content::Kind::Integer);
        lines[cell.row()].push_back(plain ? std::move(text) : content::guarded(std::move(text)));
    }
    std::string text;
    for (const auto& [row, cells] : lines) {
        text += content::csvLine(cells, '\t');
    }
    QApplication::clipboard()->setText(qt(text));
}

void Grid::paste() {
    const std::string text = content::fromClipboard(QApplication::clipboard()->text().toStdString());
    if (std::string_view rest = text; content::isSheetHeader(content::takeLine(rest)) && !rest.empty()) {
        Q_EMIT sheetPasted(qt(text));
        return;
    }
    attempt(this, tr("Nothing was pasted"), [&] {
        const Block block = blockOf(text);
        const QModelIndexList selected = selectedCells();
        const auto cellText = [](const std::string& cell) {
            return qt(content::unguarded(cell)).remove('\r');
        };
        if (block.empty() || selected.isEmpty()) {
            return;
        }
        if (block.size() == 1 && block.front().size() == 1) {
            fill(cellText(block.front().front()));
            return;
        }
        const std::vector<std::string> texts = std::ranges::to<std::vector>(block | std::views::join);
        const QModelIndexList places =
            placesFor(selected, static_cast<int>(block.size()), static_cast<int>(block.front().size()));
        std::vector<std::pair<QModelIndex, QString>> cells;
        for (const auto& [place, cell] : std::views::zip(places, texts)) {
            cells.emplace_back(place, cellText(cell));
        }
        model_.write(cells);
    });
}

void Grid::fill(const QString& text, int column) {
    std::vector<std::pair<QModelIndex, QString>> cells;
    for (const QModelIndex& cell : selectedCells()) {
        if (column < 0 || cell.column() == column) {
            cells.emplace_back(cell, text);
        }
    }
    attempt(this, tr("Nothing was changed"), [&] { model_.write(cells); });
}

void Grid::commit(const QModelIndex& cell, const QString& text) {
    // A click elsewhere may have moved the selection already.
    if (selectionModel()->isSelected(cell)) {
        fill(text, cell.column());
    } else {
        attempt(this, tr("Nothing was changed"), [&] { model_.write({{cell, text}}); });
    }
}

void Grid::finishTyping() {
    if (state() == EditingState) {
        setFocus();
    }
}

void Grid::stepDown() {
    if (const QModelIndex below = currentIndex().siblingAtRow(currentIndex().row() + 1);
        below.isValid() && selectedIndexes().size() == 1) {
        selectionModel()->setCurrentIndex(below, QItemSelectionModel::ClearAndSelect);
    }
}

void Grid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache) {
        stepDown();
    }
}

void Grid::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && state() != EditingState) {
        stepDown();
    } else if (event->matches(QKeySequence::Delete)) {
        if (selectionModel()->columnIntersectsSelection(0)) {
            Q_EMIT deletionWanted();
        } else {
            fill({});
        }
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace es::designer
