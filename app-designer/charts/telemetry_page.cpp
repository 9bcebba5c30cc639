#include "charts/telemetry_page.hpp"

#include "charts/plots.hpp"
#include "store/telemetry.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QTreeWidget>

namespace es::designer {
namespace {

constexpr int kBarsShown = 10;

/// It grows with every run and every fight.
std::int64_t countOf(const std::vector<telemetry::SnapshotRow>& versions,
                     const std::vector<telemetry::DeathRow>& encounters) {
    std::int64_t count = 0;
    for (const telemetry::SnapshotRow& row : versions) {
        count += row.outcomes.runs();
    }
    for (const telemetry::DeathRow& row : encounters) {
        count += row.fights;
    }
    return count;
}

} // namespace

TelemetryPage::TelemetryPage(Desk& desk)
    : desk_(desk), summary_(plainLabel({}, kMuted)),
      outcomes_(new Chart("outcomeChart", tr("How runs ended"), tr("Content version"), tr("Runs"))),
      deaths_(new Chart("deathChart", tr("Where players die"), tr("Deaths"), tr("Encounter"))),
      encounters_(listWidget({tr("Encounter"), tr("Deaths"), tr("Fights"), tr("Mean HP lost")}, "killers")) {
    summary_->setObjectName("summary");
    auto* charts = new QHBoxLayout;
    charts->addWidget(outcomes_);
    charts->addWidget(deaths_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(tr("Telemetry")));
    layout->addWidget(summary_);
    layout->addLayout(charts, 5);
    layout->addWidget(encounters_, 2);
    again_.setSingleShot(true);
    connect(&again_, &QTimer::timeout, this, &TelemetryPage::load);
}

void TelemetryPage::showEvent(QShowEvent* /*event*/) {
    load();
}

void TelemetryPage::load() {
    if (!isVisible()) {
        return;
    }
    desk_.draft.withStore(
        this, tr("Telemetry cannot be loaded"),
        [](store::Database& db) {
            return std::pair(store::outcomesBySnapshot(db), store::deathsByEncounter(db));
        },
        [this](const auto& reports) {
            // Drawing the same again would undo a zoom.
            if (const std::int64_t seen = countOf(reports.first, reports.second);
                std::exchange(seen_, seen) != seen) {
                showOutcomes(reports.first);
                showDeaths(reports.second);
            }
            again_.start(std::chrono::seconds(2));
        });
}

void TelemetryPage::showOutcomes(const std::vector<telemetry::SnapshotRow>& rows) {
    telemetry::Outcomes all;
    QStringList versions;
    QList<Mark> marks;
    services::Table table{{"version", "wins", "losses", "abandoned"}};
    QList<Series> stacks{{tr("Won"), kGood}, {tr("Lost"), kBad}, {tr("Abandoned"), kMuted}};
    for (const telemetry::SnapshotRow& row : rows) {
        all += row.outcomes;
        if (&row + kBarsShown > &rows.back()) {
            versions.append(QString::number(row.version));
            table.rows.push_back(
                {row.version, row.outcomes.wins, row.outcomes.losses, row.outcomes.abandoned});
            marks.append({tr("%1 won, %2 lost, %3 abandoned")
                              .arg(row.outcomes.wins)
                              .arg(row.outcomes.losses)
                              .arg(row.outcomes.abandoned)});
            stacks[0].values.append(static_cast<double>(row.outcomes.wins));
            stacks[1].values.append(static_cast<double>(row.outcomes.losses));
            stacks[2].values.append(static_cast<double>(row.outcomes.abandoned));
        }
    }
    drawCounts(outcomes_->begin(table), versions, stacks, false, marks);
    QString text = tr("Finished runs: %1 (%2 won, %3 lost, %4 abandoned). Mean floor %5.")
                       .arg(all.runs())
                       .arg(all.wins)
                       .arg(all.losses)
                       .arg(all.abandoned)
                       .arg(all.meanFloor(), 0, 'f', 1);
    if (const Rate rate = all.winRate(); all.wins + all.losses > 0) {
        text += tr(" Win rate %1 (%2 to %3), leaving out abandoned runs.")
                    .arg(percent(rate.value), percent(rate.low), percent(rate.high));
    }
    summary_->setText(all.runs() > 0 ? text
                                     : tr("No run has been finished yet. Runs from the game and the terminal "
                                          "appear here as they end."));
}

void TelemetryPage::showDeaths(const std::vector<telemetry::DeathRow>& rows) {
    QStringList names;
    QList<Mark> marks;
    services::Table table{{"encounterId", "deaths", "fights"}};
    Series deaths{tr("Deaths"), kBad};
    const int position = encounters_->verticalScrollBar()->value();
    encounters_->clear();
    for (const telemetry::DeathRow& row : rows) {
        // Content changes and history stays, so an id may have no row any more.
        const content::RowKey key{row.fights > 0 ? "encounters" : "random_events", row.encounterId};
        const QString shown = desk_.nameOf(key.first, key.second);
        encounters_->addTopLevelItem(
            new QTreeWidgetItem({shown, QString::number(row.deaths), QString::number(row.fights),
                                 QString::number(row.meanHpLost(), 'f', 1)}));
        if (row.deaths > 0 && names.size() < kBarsShown) {
            names.append(shown);
            table.rows.push_back({row.encounterId, row.deaths, row.fights});
            marks.append({tr("%1\nDeaths: %2. Fights: %3.")
                              .arg(shown, QString::number(row.deaths), QString::number(row.fights)),
                          [this, key] { desk_.open(key); }});
            deaths.values.append(static_cast<double>(row.deaths));
        }
    }
    fitColumns(encounters_);
    encounters_->verticalScrollBar()->setValue(position);
    drawCounts(deaths_->begin(table), names, {deaths}, true, marks);
}

} // namespace es::designer
