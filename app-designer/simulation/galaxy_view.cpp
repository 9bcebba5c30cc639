// The AI's matches: how long they last, and who wins by seat and by difficulty.
#include "simulation/study_view.hpp"

#include "charts/plots.hpp"
#include "lists/report_table.hpp"
#include "services/galaxy/match_reports.hpp"
#include "simulation/report_sheets.hpp"
#include "widgets.hpp"

#include <QComboBox>

namespace es::designer {
namespace {

class GalaxyView : public StudyView {
public:
    explicit GalaxyView(Desk& shared)
        : StudyView(shared, services::StudyKind::Galaxy, tr("Galaxy"),
                    tr("The AI fills each world. Each difficulty plays itself, and the one below it.")) {
        sheets_->charts().addWidget(lengths_, 0, 0);
        sheets_->charts().addWidget(windows_, 1, 0);
        sheets_->charts().addWidget(seats_, 0, 1, 2, 1);
        sheets_->charts().addWidget(difficulties_, 0, 2, 2, 1);
        sheets_->setObjectName("galaxySheets");
        size_->setAccessibleName(tr("The size to play"));
        size_->setMinimumContentsLength(16);
        sheets_->setCornerWidget(size_, Qt::BottomRightCorner);
        setLayout(down({sheets_}));
        connect(&desk.draft, &Draft::reviewed, this, [this] {
            QList<std::pair<QString, QString>> choices{{tr("Every size"), ""}};
            for (const auto& [id, row] : desk.draft.tables().rows("galaxy_sizes")) {
                choices.append({desk.nameOf("galaxy_sizes", id), qt(id)});
            }
            refill(size_, choices);
        });
    }

    void complete(services::StudyRequest& request) const override {
        request.simulation.sizeId = size_->currentData().toString().toStdString();
    }

    void present(const services::Study& study) override {
        sheets_->present(study);
        showLengths(study.tables.at("lengths"));
        showRates(*windows_, study.tables.at("sizes"), "inWindowRate", "%1: %2", {"sizeId", "window"});
        showRates(*seats_, study.tables.at("seats"), "winRate", tr("%1, seat %2"), {"sizeId", "seat"});
        showRates(*difficulties_, study.tables.at("difficulties"), "winRate", tr("%1: %2 over %3"),
                  {"sizeId", "aiId", "againstId"});
    }

private:
    /// Each line is named by `pattern`, filled in from `columns`.
    void showRates(Chart& chart, const services::Table& table, const char* measure, const QString& pattern,
                   const std::vector<std::string>& columns) const {
        constexpr int kLines = 20;
        Layer layer{{}, kAccent};
        QStringList names;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            if (const std::optional<Rate> rate = table.rateAt(row, measure)) {
                layer.points.append({{}, static_cast<double>(names.size()), *rate, markOf(table, row)});
                names.append(std::ranges::fold_left(columns, pattern,
                                                    [&](const QString& text, const std::string& column) {
                                                        return text.arg(cellText(desk, table, row, column));
                                                    }));
            }
        }
        drawIntervals(chart.begin(table), names, {layer}, Scale::Rate, kLines);
    }

    void showLengths(const services::Table& table) const {
        QStringList steps;
        QList<Series> sizes;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            if (row == 0 || table.at(row, "sizeId") != table.at(row - 1, "sizeId")) {
                sizes.append({cellText(desk, table, row, "sizeId"),
                              QColor::fromHsv(static_cast<int>(190 + 55 * sizes.size()) % 360, 130, 225)});
            }
            const int step = table.at(row, "fromCycle").get<int>() / services::kLengthStep;
            sizes.back().values.resize(step);
            sizes.back().values.append(table.at(row, "matches").get<double>());
            while (steps.size() <= step) {
                steps.append(QString::number(steps.size() * services::kLengthStep));
            }
        }
        for (Series& size : sizes) {
            size.values.resize(steps.size());
        }
        drawCounts(lengths_->begin(table), steps, sizes, false, QList<Mark>(steps.size()), 26);
    }

    Chart* lengths_ = new Chart("galaxyLengths", tr("Match length"), tr("Cycles, from"), tr("Matches"));
    Chart* windows_ =
        new Chart("galaxyWindows", tr("Ended within the size's window"), tr("Of all matches, %"), {});
    Chart* seats_ = new Chart("galaxySeats", tr("Wins by seat"), tr("Win rate, %"), {});
    Chart* difficulties_ = new Chart("galaxyDifficulties", tr("Wins by difficulty"), tr("Win rate, %"), {});
    QComboBox* size_ = comboBox("galaxySize");
    ReportSheets* sheets_ = new ReportSheets(desk, "matches_", {std::from_range, services::kMatchReports});
};

} // namespace

StudyView* galaxyView(Desk& desk) {
    return new GalaxyView(desk);
}

} // namespace es::designer
