// A report's rows, with names in place of ids. It sorts by any column, and a double click opens a row.
#pragma once

#include "desk.hpp"
#include "services/table.hpp"

#include <QTreeWidget>

namespace es::designer {

class ReportTable : public QTreeWidget {
    Q_OBJECT

public:
    ReportTable(Desk& desk, const char* objectName);

    void showReport(const services::Table& table);

    /// If set, a double click calls it with the number of the row in the report, and opens nothing.
    std::function<void(std::size_t)> onActivated;
    /// The number in the report of the row that a line shows.
    static std::size_t rowOf(const QTreeWidgetItem& line);

private:
    Desk& desk_;
};

/// The row of the draft that a cell names, if there is one.
std::optional<content::RowKey> rowNamedBy(const Desk& desk, const std::string& column, const Json& value);
/// A cell in the designer's words. A "Low" column gives its whole interval.
QString cellText(const Desk& desk, const services::Table& table, std::size_t row, const std::string& column);
/// A column's heading; empty for one that is not shown.
QString columnTitle(const std::string& column);

} // namespace es::designer
