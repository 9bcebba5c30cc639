// The tabs that are one chart beside its table: power, difficulty and comparison.
#include "simulation/study_view.hpp"

#include "charts/plots.hpp"
#include "lists/report_table.hpp"
#include "simulation/batch_form.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>

namespace es::designer {
namespace {

using services::Study;
using services::StudyKind;
using services::Table;

class ChartView : public StudyView {
public:
    using StudyView::StudyView;

protected:
    /// `option` stands above the table.
    void arrange(Chart* own, QWidget* option = nullptr) {
        chart = own;
        QBoxLayout* side = down({table});
        if (option != nullptr) {
            side->insertWidget(0, option);
        }
        auto* splitter = new QSplitter;
        splitter->addWidget(chart);
        splitter->addWidget(holding(side));
        splitter->setSizes({5'000, 7'000});
        splitter->setChildrenCollapsible(false);
        setLayout(down({splitter}));
    }

    static Point changeOf(const Table& rows, std::size_t row, const QString& name,
                          std::function<void()> open) {
        const Rate change = rows.rateAt(row, "change").value();
        const QString tip = tr("%1\n%2 points (95%: %3 to %4) on %5 seeds")
                                .arg(name, points(change.value), points(change.low), points(change.high),
                                     qt(rows.at(row, "runs").dump()));
        return {name, 0, change, {tip, std::move(open)}};
    }

    Chart* chart = nullptr;
    ReportTable* table = new ReportTable(desk, "results");
};

class PowerView : public ChartView {
public:
    explicit PowerView(Desk& shared)
        : ChartView(shared, StudyKind::Power, tr("Power"),
                    tr("Each card or relic is added to the start of the same runs. One run here is a play "
                       "for each, so this takes a while.")) {
        what_->addItems({tr("Cards"), tr("Relics")});
        arrange(new Chart("powerChart", tr("What starting with it does"), tr("Change in win rate, points"),
                          tr("Card or relic")),
                captioned(tr("Rank"), what_));
    }

    void complete(services::StudyRequest& request) const override {
        request.relics = what_->currentIndex() == 1;
    }

    void present(const Study& study) override {
        const Table& ranking = study.tables.at("power");
        const char* rows = study.request.relics ? "relics" : "cards";
        QList<Point> changes;
        for (std::size_t row = 0; row < ranking.rows.size(); ++row) {
            const std::string id = ranking.rows[row].front();
            changes.append(changeOf(ranking, row, desk.nameOf(rows, id), opener(rows, id)));
        }
        drawChanges(chart->begin(ranking), changes);
        table->showReport(ranking);
    }

private:
    QComboBox* what_ = comboBox("ranked");
};

class DifficultyView : public ChartView {
public:
    explicit DifficultyView(Desk& shared)
        : ChartView(shared, StudyKind::Difficulty, tr("Difficulty"),
                    tr("The runs are played once on each tier.")) {
        arrange(new Chart("difficultyChart", tr("The difficulty curve"), tr("Tier"), tr("Win rate, %")));
    }

    void present(const Study& study) override {
        const Table& tiers = study.tables.at("tiers");
        QList<Point> rates;
        for (std::size_t row = 0; row < tiers.rows.size(); ++row) {
            const int tier = tiers.at(row, "tier");
            const Rate rate = tiers.rateAt(row, "winRate").value();
            Mark mark{tr("Tier %1\n%2 won (95%: %3 to %4)")
                          .arg(tier)
                          .arg(percent(rate.value), percent(rate.low), percent(rate.high)),
                      {},
                      watcher(study, 0, tier)};
            for (const auto& [id, own] : desk.draft.tables().rows("difficulty_tiers")) {
                mark.open =
                    content::memberOf(own, "level") == tier ? opener("difficulty_tiers", id) : mark.open;
            }
            rates.append({{}, static_cast<double>(tier), rate, mark});
        }
        drawCurve(chart->begin(tiers), rates, Scale::Rate);
        table->showReport(tiers);
    }
};

class ComparisonView : public ChartView {
public:
    explicit ComparisonView(Desk& shared)
        : ChartView(shared, StudyKind::Comparison, tr("Compare"),
                    tr("Two versions play the same seeds, so that luck cancels out.")) {
        arrange(new Chart("changeChart", tr("Change by class and faction"), tr("Change in win rate, points"),
                          tr("Hero")),
                captioned(tr("Against"), against_));
        connect(&desk.draft, &Draft::versionsChanged, this, [this] {
            against_->clear();
            refill(against_, contentChoices(desk.draft, false));
        });
    }

    void complete(services::StudyRequest& request) const override {
        request.against = against_->currentData().toString().toStdString();
    }

    void present(const Study& study) override {
        const Table& pairs = study.tables.at("changes");
        QList<Point> changes;
        for (std::size_t row = 0; row < pairs.rows.size(); ++row) {
            const std::string heroClass = pairs.at(row, "classId");
            const QString name =
                desk.nameOf("factions", pairs.at(row, "factionId")) + ' ' + desk.nameOf("classes", heroClass);
            changes.append(changeOf(pairs, row, name, opener("classes", heroClass)));
        }
        drawChanges(chart->begin(pairs), changes);
        table->showReport(pairs);
    }

private:
    QComboBox* against_ = comboBox("against");
};

} // namespace

StudyView* powerView(Desk& desk) {
    return new PowerView(desk);
}

StudyView* difficultyView(Desk& desk) {
    return new DifficultyView(desk);
}

StudyView* comparisonView(Desk& desk) {
    return new ComparisonView(desk);
}

} // namespace es::designer
