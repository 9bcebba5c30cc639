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

private:
    Desk& desk_;
};

/// The value of a column, and those of its "Low" and "High" neighbours.
Rate rateIn(const services::Table& table, std::size_t row, const std::string& column);

} // namespace es::designer
