#include "simulation/report_table.hpp"

#include "widgets.hpp"

namespace es::designer {
namespace {

constexpr int kNumberRole = Qt::UserRole;
constexpr int kRowRole = Qt::UserRole + 1;

class Line : public QTreeWidgetItem {
public:
    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        const QVariant own = data(column, kNumberRole);
        return own.isValid() ? own.toDouble() < other.data(column, kNumberRole).toDouble()
                             : QTreeWidgetItem::operator<(other);
    }
};

/// The table whose ids a column holds; empty for none.
std::string tableOf(const std::string& column) {
    if (!column.ends_with("Id")) {
        return {};
    }
    return column == "classId" ? "classes" : column.substr(0, column.size() - 2) + "s";
}

QString cellOf(const services::Table& table, std::size_t row, const std::string& column) {
    const Json& value = table.at(row, column);
    if (value.is_string()) {
        return captionOf(value.get<std::string>());
    }
    const QString text = qt(services::textCell(column, value));
    return column.ends_with("Low")
               ? text + " to " + cellOf(table, row, column.substr(0, column.size() - 3) + "High")
               : text;
}

} // namespace

ReportTable::ReportTable(Desk& desk, const char* objectName) : desk_(desk) {
    makeFlat(this, objectName);
    setHeaderLabels({tr("Nothing has been simulated yet")});
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (const QStringList row = item->data(0, kRowRole).toStringList(); !row.isEmpty()) {
            desk_.open({row[0].toStdString(), row[1].toStdString()});
        }
    });
}

void ReportTable::showReport(const services::Table& table) {
    setSortingEnabled(false);
    clear();
    QStringList header;
    std::vector<std::string> shown;
    for (const std::string& column : table.columns) {
        if (column != "example" && !column.ends_with("High")) {
            shown.push_back(column);
            header.append(column.ends_with("Low") ? tr("95% interval") : captionOf(column));
        }
    }
    setColumnCount(static_cast<int>(header.size()));
    setHeaderLabels(header);
    QList<QTreeWidgetItem*> lines;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        lines.append(new Line);
        for (int column = 0; column < std::ssize(shown); ++column) {
            const Json& value = table.at(row, shown[column]);
            const std::string rows = tableOf(shown[column]);
            lines.back()->setText(column, rows.empty() ? cellOf(table, row, shown[column])
                                                       : desk_.nameOf(rows, value));
            lines.back()->setData(column, kNumberRole, value.is_number() ? value.get<double>() : QVariant());
            lines.back()->setData(column, kRowRole,
                                  rows.empty() ? QVariant() : QStringList{qt(rows), textOf(value)});
        }
    }
    addTopLevelItems(lines);
    sortByColumn(-1, Qt::AscendingOrder);
    // Before the header makes room for an arrow in every column.
    fitColumns(this);
    setSortingEnabled(true);
}

Rate rateIn(const services::Table& table, std::size_t row, const std::string& column) {
    return {table.at(row, column), table.at(row, column + "Low"), table.at(row, column + "High")};
}

} // namespace es::designer
