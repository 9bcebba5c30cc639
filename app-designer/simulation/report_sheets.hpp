// A study's result as sheets: one of charts, and then one for each report.
#pragma once

#include "lists/report_table.hpp"
#include "services/studies.hpp"

#include <QGridLayout>
#include <QTabWidget>

namespace es::designer {

class ReportSheets : public QTabWidget {
public:
    /// A table's object name is `prefix` and the name of its report.
    ReportSheets(Desk& desk, const std::string& prefix, const std::vector<std::string_view>& reports);

    [[nodiscard]] QGridLayout& charts() const { return *charts_; }
    /// Shows the sheets of those reports that the study has, and hides the others.
    void present(const services::Study& study);

private:
    QGridLayout* charts_ = new QGridLayout;
    std::map<std::string, ReportTable*> tables_;
};

} // namespace es::designer
