// Win rates by class and faction, survival by floor, deaths by encounter, and the batch's tables.
#include "simulation/study_view.hpp"

#include "charts/plots.hpp"
#include "lists/report_table.hpp"
#include "simulation/report_sheets.hpp"
#include "widgets.hpp"

namespace es::designer {
namespace {

class OverviewView : public StudyView {
public:
    explicit OverviewView(Desk& shared)
        : StudyView(shared, services::StudyKind::Overview, tr("Overview"),
                    tr("Who wins, how far runs get, and what ends them.")),
          heat_(new Chart("heatChart", tr("Win rate by class and faction"), tr("Faction"), tr("Class"))),
          survival_(new Chart("survivalChart", tr("Survival by floor"), tr("Floor"), tr("Still alive, %"))),
          deaths_(new Chart("killerChart", tr("Deaths by encounter"), tr("Deaths"), tr("Encounter"))) {
        sheets_->charts().addWidget(heat_, 0, 0);
        sheets_->charts().addWidget(survival_, 1, 0);
        sheets_->charts().addWidget(deaths_, 0, 1, 2, 1);
        setLayout(down({sheets_}));
    }

    void present(const services::Study& study) override {
        sheets_->present(study);
        showPairs(study, study.tables.at("pairs"));
        showFloors(study, study.tables.at("floors"));
        showDeaths(study, study.tables.at("encounters"));
    }

private:
    void showPairs(const services::Study& study, const services::Table& pairs) {
        QList<HeatCell> cells;
        for (std::size_t row = 0; row < pairs.rows.size(); ++row) {
            const Rate rate = pairs.rateAt(row, "winRate").value();
            const QString heroClass = desk.nameOf("classes", pairs.at(row, "classId"));
            const QString faction = desk.nameOf("factions", pairs.at(row, "factionId"));
            const QString tip =
                tr("%1 %2\n%3 of %4 runs won (95%: %5 to %6)")
                    .arg(faction, heroClass, percent(rate.value), qt(pairs.at(row, "runs").dump()),
                         percent(rate.low), percent(rate.high));
            if (pairs.at(row, "runs") > 0) {
                cells.append(
                    {heroClass, faction, rate.value, {tip, {}, watcher(study, pairs.at(row, "example"))}});
            }
        }
        drawHeat(heat_->begin(pairs), cells);
    }

    void showFloors(const services::Study& study, const services::Table& floors) {
        QList<Point> points;
        for (std::size_t row = 0; row < floors.rows.size(); ++row) {
            const double alive = floors.at(row, "survivalRate");
            const int floor = floors.at(row, "floor");
            const double before = points.isEmpty() ? 1 : points.back().value.value;
            const QString tip = tr("Floor %1\n%2 of runs end here, and %3 go on")
                                    .arg(floor)
                                    .arg(percent(before - alive), percent(alive));
            points.append({{},
                           static_cast<double>(floor),
                           {alive, alive, alive},
                           {tip, {}, watcher(study, floors.at(row, "example"))}});
        }
        drawCurve(survival_->begin(floors), points, Scale::Rate);
    }

    void showDeaths(const services::Study& study, services::Table encounters) {
        const auto column = std::ranges::find(encounters.columns, "deaths") - encounters.columns.begin();
        std::ranges::stable_sort(encounters.rows,
                                 [&](const auto& a, const auto& b) { return a[column] > b[column]; });
        QStringList names;
        Series deaths{tr("Deaths"), kBad};
        QList<Mark> marks;
        for (std::size_t row = 0; row < encounters.rows.size() && encounters.at(row, "deaths") > 0; ++row) {
            const std::string id = encounters.at(row, "encounterId");
            names.append(desk.nameOf("encounters", id));
            deaths.values.append(encounters.at(row, "deaths").get<double>());
            marks.append(
                {tr("%1\n%2 of %3 fights lost (%4), and %5 HP lost on average")
                     .arg(names.back(), qt(encounters.at(row, "deaths").dump()),
                          qt(encounters.at(row, "fights").dump()), percent(encounters.at(row, "deathRate")),
                          QString::number(encounters.at(row, "meanHpLost").get<double>(), 'f', 1)),
                 opener("encounters", id), watcher(study, encounters.at(row, "example"))});
        }
        drawCounts(deaths_->begin(encounters), names, {deaths}, true, marks);
    }

    Chart* heat_;
    Chart* survival_;
    Chart* deaths_;
    ReportSheets* sheets_ =
        new ReportSheets(desk, "", {"pairs", "classes", "factions", "encounters", "cards", "relics", "gold"});
};

} // namespace

StudyView* overviewView(Desk& desk) {
    return new OverviewView(desk);
}

} // namespace es::designer
