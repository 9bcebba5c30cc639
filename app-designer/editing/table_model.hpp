// One content table as a grid: its rows filtered and sorted, under columns that are paths.
#pragma once

#include "content/paths.hpp"
#include "draft.hpp"

#include <QAbstractTableModel>

namespace es::designer {

enum class RowState : std::uint8_t { Invalid, Unpublished, Provisional };

struct RowFilter {
    QString search;
    /// By a column's path: the values that pass, as they are shown.
    std::map<std::string, std::set<QString>> values;
    std::set<RowState> states; ///< A row must be in all of them.
};

/// A row that is edited stays where it is, even when it stops matching the filter or the order.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit TableModel(Draft& draft);

    /// After `columns` comes one with what the row does. The filter and the order start afresh.
    void setTable(const content::TableSchema& table, const std::vector<std::string>& columns);
    void setColumns(const std::vector<std::string>& columns);
    void setFilter(RowFilter filter);
    void sort(int column, Qt::SortOrder order) override;

    [[nodiscard]] const content::TableSchema& table() const { return *table_; }
    [[nodiscard]] const RowFilter& filter() const { return filter_; }
    [[nodiscard]] std::vector<std::string> columns() const;
    [[nodiscard]] const std::string& idAt(int row) const { return ids_.at(row); }
    [[nodiscard]] QModelIndex indexOf(const std::string& id, int column = 0) const;
    /// Null where the row has no such field.
    [[nodiscard]] const content::Type* typeAt(const QModelIndex& index) const;
    /// What a choice, a reference or a flag can be.
    [[nodiscard]] QStringList optionsAt(const QModelIndex& index) const;
    /// A column's values over the whole table; none if there are more than `most`.
    [[nodiscard]] std::set<QString> valuesOf(int column, std::size_t most) const;

    /// Writes texts into cells as one step. Empty text takes the value out. Throws, changing nothing, if any
    /// does not fit its field.
    void write(const std::vector<std::pair<QModelIndex, QString>>& cells);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] const Json& rowOf(const std::string& id) const {
        return draft_.tables().row(table_->name, id);
    }
    /// What an absent value stands for, in its place.
    [[nodiscard]] Json valueOf(const Json& row, int column) const;
    [[nodiscard]] QString shown(const std::string& id, const Json& row, int column) const;
    [[nodiscard]] bool isIn(const std::string& id, RowState state) const;
    [[nodiscard]] bool passes(const std::string& id, const Json& row, const QStringList& words) const;
    void relist();
    void updateRows(const std::vector<content::RowKey>& rows);
    void updateMarks();

    Draft& draft_;
    const content::TableSchema* table_;
    std::vector<content::Path> columns_;
    RowFilter filter_;
    int sortColumn_ = 0;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    std::vector<std::string> ids_;
    std::set<std::string> invalid_;
    std::set<std::string> unpublished_;
};

} // namespace es::designer
