#include "simulation_page.hpp"

#include "services/publishing.hpp"
#include "widgets.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace es::designer {
namespace {

constexpr auto kBatchColours =
    std::to_array<QColor>({kAccent, kChanged, kGood, kBad, QColor(0xbf, 0x9b, 0xf5), kMuted});

/// Replaces the items, and keeps the selection if it is still there. Each item is its text and its value.
void refill(QComboBox* combo, const QList<std::pair<QString, QString>>& items) {
    const QVariant selected = combo->currentData();
    combo->clear();
    for (const auto& [text, value] : items) {
        combo->addItem(text, value);
    }
    combo->setCurrentIndex(std::max(combo->findData(selected), 0));
}

std::string valueOf(const QComboBox* combo) {
    return combo->currentData().toString().toStdString();
}

QString intervalText(const Rate& rate) {
    return QObject::tr("%1 to %2").arg(percent(rate.low), percent(rate.high));
}

} // namespace

SimulationPage::SimulationPage(Draft& draft)
    : draft_(draft), content_(new QComboBox), policy_(new QComboBox), class_(new QComboBox),
      faction_(new QComboBox), tier_(new QSpinBox), runs_(new QSpinBox), seed_(new QSpinBox),
      compare_(checkBox(tr("Also play the live version on the same seeds"))),
      start_(button(tr("Simulate"), "simulate")), cancel_(button(tr("Stop"), "stop")), bar_(new QProgressBar),
      headline_(plainLabel(tr("A bot plays whole runs with the rules that players use."), kMuted)),
      rates_(new Chart("rateChart", tr("Win rate, with its 95% interval"), tr("Batch"), tr("Runs won (%)"))),
      survival_(new Chart("survivalChart", tr("Survival by floor"), tr("Floor"), tr("Still alive (%)"))),
      table_(listWidget({tr("Batch"), tr("Set-up"), tr("Runs"), tr("Win rate"), tr("95% interval"),
                         tr("Mean floor"), tr("Stalled"), tr("Seconds")},
                        "batches")) {
    headline_->setObjectName("headline");
    auto* charts = new QHBoxLayout;
    charts->addWidget(rates_);
    charts->addWidget(survival_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(tr("Simulation")));
    layout->addWidget(headline_);
    layout->addLayout(makeControls());
    layout->addLayout(charts, 5);
    layout->addWidget(table_, 2);

    connect(start_, &QPushButton::clicked, this, &SimulationPage::start);
    connect(cancel_, &QPushButton::clicked, this, [this] { progress_->cancelled = true; });
    connect(&ticker_, &QTimer::timeout, this, [this] { bar_->setValue(static_cast<int>(progress_->done)); });
    connect(&draft, &Draft::reviewed, this, &SimulationPage::listChoices);
    setRunning(false);
    showBatches();
}

SimulationPage::~SimulationPage() {
    progress_->cancelled = true;
}

QLayout* SimulationPage::makeControls() {
    for (const spire::Term& policy : spire::kTerms<spire::PolicyKind>) {
        policy_->addItem(qt(policy.id));
        policy_->setItemData(policy_->count() - 1, qt(policy.text), Qt::ToolTipRole);
    }
    policy_->setCurrentIndex(ordinal(spire::PolicyKind::Greedy));
    class_->setObjectName("class");
    runs_->setObjectName("runs");
    runs_->setRange(1, 100'000'000);
    runs_->setSingleStep(1'000);
    runs_->setValue(5'000);
    seed_->setRange(0, INT_MAX);
    seed_->setValue(1);
    compare_->setChecked(true);
    start_->setShortcut(Qt::Key_F5);
    bar_->setObjectName("progress");

    auto* grid = new QGridLayout;
    int column = 0;
    for (const auto& [caption, widget] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Content"), content_},
                                                             {tr("Bot"), policy_},
                                                             {tr("Class"), class_},
                                                             {tr("Faction"), faction_},
                                                             {tr("Tier"), tier_},
                                                             {tr("Runs"), runs_},
                                                             {tr("First seed"), seed_}}) {
        widget->setAccessibleName(caption);
        grid->addWidget(plainLabel(caption, kMuted), 0, column);
        grid->addWidget(widget, 1, column);
        grid->setColumnStretch(column++, 1);
    }
    grid->addWidget(start_, 1, column);
    grid->addWidget(cancel_, 1, column + 1);
    grid->addWidget(compare_, 2, 0, 1, 3);
    grid->addWidget(bar_, 2, 3, 1, -1);
    return grid;
}

void SimulationPage::listChoices() {
    QList<std::pair<QString, QString>> versions{{tr("Draft"), "draft"}};
    for (const store::SnapshotInfo& info : draft_.versions()) {
        versions.insert(1, {tr("Version %1").arg(info.version), QString::number(info.version)});
    }
    refill(content_, versions);
    tier_->setRange(0, static_cast<int>(draft_.tables().rows("difficulty_tiers").size()));
    for (const auto& [combo, table] : {std::pair{class_, "classes"}, {faction_, "factions"}}) {
        QList<std::pair<QString, QString>> ids{{tr("All"), ""}};
        for (const auto& [id, row] : draft_.tables().rows(table)) {
            ids.append({qt(id), qt(id)});
        }
        refill(combo, ids);
    }
}

void SimulationPage::start() {
    const services::SimulationRequest request{{runs_->value(), static_cast<std::uint64_t>(seed_->value()),
                                               static_cast<spire::PolicyKind>(policy_->currentIndex()), 0,
                                               tier_->value()},
                                              valueOf(class_),
                                              valueOf(faction_)};
    const auto load = [name = content_->currentText(), which = valueOf(content_),
                       compare = compare_->isChecked()](store::Database& db) {
        std::vector<Side> sides{{name, services::loadContent(db, which)}};
        const int newest = store::newestVersion(db);
        if (content::Tables live = store::loadSnapshot(db, newest); compare && live != sides.front().tables) {
            sides.insert(sides.begin(), {tr("Version %1").arg(newest), std::move(live)});
        }
        return sides;
    };
    draft_.withStore(this, tr("The content cannot be loaded"), load,
                     [this, request](std::vector<Side> sides) {
                         if (start_->isEnabled()) {
                             simulate(std::move(sides), request);
                         }
                     });
}

void SimulationPage::simulate(std::vector<Side> sides, const services::SimulationRequest& request) {
    progress_ = std::make_shared<sim::Progress>();
    bar_->setRange(0, static_cast<int>(request.batch.runs * std::ssize(sides)));
    setRunning(true);
    const QString setUp =
        tr("%1, tier %5, seed %2 %3 %4")
            .arg(qt(termOf(request.batch.policy).id), QString::number(request.batch.seed),
                 qt(request.classId), qt(request.factionId), QString::number(request.batch.difficulty));
    const auto job = [sides = std::move(sides), request, setUp, progress = progress_] {
        std::vector<Finished> finished;
        for (const Side& side : sides) {
            if (services::SimulationReport report = services::simulate(side.tables, request, *progress);
                report.all.runs > 0) {
                finished.push_back({side.name, setUp.simplified(), std::move(report)});
            }
        }
        return finished;
    };
    const auto done = [this](std::vector<Finished> finished) {
        QStringList sentences;
        for (Finished& batch : finished) {
            const Rate rate = batch.report.all.winRate();
            sentences.append(tr("%1 wins %2 (%3).").arg(batch.name, percent(rate.value), intervalText(rate)));
            batches_.push_back(std::move(batch));
        }
        headline_->setText(progress_->cancelled ? tr("Stopped early. %1").arg(sentences.join(' '))
                                                : sentences.join(' '));
        setRunning(false);
        showBatches();
    };
    worker_.post(this, job, done, [this](const QString& cause) {
        setRunning(false);
        tell(this, tr("This content cannot be simulated"), cause);
    });
}

void SimulationPage::setRunning(bool running) {
    start_->setEnabled(!running);
    cancel_->setEnabled(running);
    bar_->setValue(running ? 0 : static_cast<int>(progress_->done));
    running ? ticker_.start(50) : ticker_.stop();
}

void SimulationPage::showBatches() {
    QList<RateBar> bars;
    QList<Series> curves;
    table_->clear();
    for (std::size_t i = 0; i < batches_.size(); ++i) {
        const auto& [content, setUp, report] = batches_[i];
        const Rate rate = report.all.winRate();
        const QString name = QString("%1. %2").arg(i + 1).arg(content);
        table_->insertTopLevelItem(
            0, new QTreeWidgetItem(
                   {name, setUp, QString::number(report.all.runs), percent(rate.value), intervalText(rate),
                    QString::number(mean(report.all.floors, report.all.runs), 'f', 1),
                    QString::number(report.all.stalled()), QString::number(report.seconds, 'f', 2)}));
        // The charts hold the latest batches, one for each colour.
        if (i + kBatchColours.size() >= batches_.size()) {
            const QColor colour = kBatchColours[i % kBatchColours.size()];
            bars.append({name, colour, rate});
            curves.append({name, colour, {report.survival.begin(), report.survival.end()}});
        }
    }
    fitColumns(table_);
    rates_->showRates(bars);
    survival_->showCurves(curves);
}

} // namespace es::designer
