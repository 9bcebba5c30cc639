// The bot's descents: who wins, how deep they get, what kills them and what they pick.
#include "simulation/study_view.hpp"

#include "charts/plots.hpp"
#include "lists/report_table.hpp"
#include "simulation/batch_form.hpp"
#include "simulation/report_sheets.hpp"
#include "widgets.hpp"

#include <QComboBox>

namespace es::designer {
namespace {

class AbyssView : public StudyView {
public:
    explicit AbyssView(Desk& shared)
        : StudyView(
              shared, services::StudyKind::Abyss, tr("Abyss"),
              tr("The bot descends until it kills the deepest boss, dies, or has played for an hour.")) {
        sheets_->charts().addWidget(classes_, 0, 0);
        sheets_->charts().addWidget(depths_, 1, 0);
        sheets_->charts().addWidget(deaths_, 0, 1);
        sheets_->charts().addWidget(boons_, 1, 1);
        sheets_->setObjectName("abyssSheets");
        sheets_->setTabVisible(sheets_->count() - 1, false);
        against_->setAccessibleName(tr("The version to compare with"));
        against_->setMinimumContentsLength(24);
        sheets_->setCornerWidget(against_, Qt::BottomRightCorner);
        setLayout(down({sheets_}));
        connect(&desk.draft, &Draft::versionsChanged, this, [this] {
            QList<std::pair<QString, QString>> choices{{tr("No comparison"), ""}};
            for (const auto& [name, version] : contentChoices(desk.draft, false)) {
                choices.append({tr("Against %1").arg(name.toLower()), version});
            }
            refill(against_, choices);
        });
    }

    void complete(services::StudyRequest& request) const override {
        request.against = against_->currentData().toString().toStdString();
    }

    void present(const services::Study& study) override {
        sheets_->present(study);
        showRates(*classes_, study.tables.at("classes"));
        showRates(*boons_, study.tables.at("boons"));
        showDepths(study.tables.at("depths"));
        showDeaths(study.tables.at("deaths"));
    }

private:
    void showRates(Chart& chart, const services::Table& table) const {
        constexpr int kLines = 10;
        Layer layer{{}, kAccent};
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            if (const std::optional<Rate> rate = table.rateAt(row, "winRate")) {
                layer.points.append(
                    {cellText(desk, table, row, table.columns.front()), 0, *rate, markOf(table, row)});
            }
        }
        std::ranges::stable_sort(layer.points, {}, [](const Point& point) { return -point.value.low; });
        QStringList names;
        for (Point& point : layer.points) {
            point.x = static_cast<double>(names.size());
            names.append(point.name);
        }
        drawIntervals(chart.begin(table), names, {layer}, Scale::Rate, kLines);
    }

    void showDepths(const services::Table& table) const {
        QList<Point> points;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            points.append({{},
                           table.at(row, "depth").get<double>(),
                           table.rateAt(row, "reachRate").value_or(Rate()),
                           markOf(table, row)});
        }
        drawCurve(depths_->begin(table), points, Scale::Rate);
    }

    void showDeaths(const services::Table& table) const {
        constexpr int kLines = 10;
        QStringList names;
        Series deaths{tr("Deaths"), kBad};
        QList<Mark> marks;
        for (std::size_t row = 0; row < table.rows.size() && table.at(row, "deaths") > 0; ++row) {
            names.append(cellText(desk, table, row, "encounterId"));
            deaths.values.append(table.at(row, "deaths").get<double>());
            marks.append(markOf(table, row));
        }
        drawCounts(deaths_->begin(table), names, {deaths}, true, marks, kLines);
    }

    Chart* classes_ = new Chart("abyssClasses", tr("Win rate by class"), tr("Win rate, %"), {});
    Chart* depths_ = new Chart("abyssDepths", tr("Depth reached"), tr("Depth"), tr("Of all runs, %"));
    Chart* deaths_ = new Chart("abyssDeaths", tr("Causes of death"), tr("Deaths"), {});
    Chart* boons_ = new Chart("abyssBoons", tr("Runs that took a boon early"), tr("Win rate, %"), {});
    QComboBox* against_ = comboBox("abyssAgainst");
    ReportSheets* sheets_ =
        new ReportSheets(desk, "abyss_", {"classes", "depths", "deaths", "bosses", "boons", "changes"});
};

} // namespace

StudyView* abyssView(Desk& desk) {
    return new AbyssView(desk);
}

} // namespace es::designer
