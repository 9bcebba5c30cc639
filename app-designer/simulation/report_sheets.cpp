#include "simulation/report_sheets.hpp"

#include "widgets.hpp"

namespace es::designer {

ReportSheets::ReportSheets(Desk& desk, const std::string& prefix,
                           const std::vector<std::string_view>& reports) {
    setTabPosition(South);
    setDocumentMode(true);
    auto* first = new QWidget;
    first->setLayout(charts_);
    charts_->setContentsMargins(0, 0, 0, 4);
    addTab(first, tr("Charts"));
    for (const std::string_view name : reports) {
        const std::string report(name);
        addTab(tables_[report] = new ReportTable(desk, (prefix + report).c_str()), captionOf(report));
    }
}

void ReportSheets::present(const services::Study& study) {
    for (const auto& [report, table] : tables_) {
        const bool held = study.tables.contains(report);
        if (held) {
            table->showReport(study.tables.at(report));
        }
        // A call that changes nothing makes the tab bar forget that it has to be laid out again.
        if (held != isTabVisible(indexOf(table))) {
            setTabVisible(indexOf(table), held);
        }
    }
}

} // namespace es::designer
