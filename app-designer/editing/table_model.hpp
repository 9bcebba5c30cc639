// One content table as a grid, with the columns that its schema names.
#pragma once

#include "content/schema.hpp"
#include "draft.hpp"

#include <QAbstractTableModel>

#include <set>

namespace es::designer {

class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit TableModel(Draft& draft);

    void setTable(const content::TableSchema& table);
    [[nodiscard]] const std::string& idAt(int row) const { return ids_[row]; }
    /// Invalid when the table has no such row.
    [[nodiscard]] QModelIndex indexOf(const std::string& id) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void reload();
    void updateRow(const std::string& table, const std::string& id);
    void updateMarks();
    [[nodiscard]] QVariant cell(const std::string& id, int column) const;

    Draft& draft_;
    const content::TableSchema* table_;
    std::vector<std::string> ids_; ///< Sorted.
    std::set<std::string> invalid_;
    std::set<std::string> unpublished_;
    mutable QHash<QString, QIcon> icons_;
};

/// The rules text of a row or, for a parameter, what it means.
QString summaryOf(const Draft& draft, const content::TableSchema& table, const std::string& id);

} // namespace es::designer
