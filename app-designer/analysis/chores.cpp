#include "analysis/chores.hpp"

#include "base/text.hpp"
#include "prompts.hpp"
#include "services/abyss/descent_reports.hpp"
#include "services/publishing.hpp"
#include "services/telemetry/transfer.hpp"
#include "store/telemetry/runs.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace es::designer {
namespace {

constexpr int kProgressSteps = 1'000;
constexpr int kMostBadLines = 200;

/// Asks for a few values, and deletes itself.
void askValues(QWidget* parent, const QString& title, const QString& text,
               std::initializer_list<QWidget*> fields, const QString& action,
               const std::function<void()>& accepted) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(action, QDialogButtonBox::AcceptRole)->setObjectName("goOn");
    dialog->setLayout(down({plainLabel(text), holding(across(fields)), buttons}));
    dialog->setMinimumWidth(420);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, accepted);
    dialog->open();
}

QStringList ndjsonFilters() {
    return {QObject::tr("Events (*.ndjson *.jsonl *.json)"), QObject::tr("Any file (*)")};
}

} // namespace

Chores::Chores(Desk& desk) : desk_(desk), bar_(new QProgressBar), stop_(button(tr("Stop"), "stopChore")) {
    QBoxLayout* row = across({});
    for (const auto& [text, name, action] : {std::tuple(tr("Import…"), "importEvents", &Chores::askImport),
                                             {tr("Export…"), "exportEvents", &Chores::askExport},
                                             {tr("Add bots' runs…"), "recordRuns", &Chores::askSimulation},
                                             {tr("Prune…"), "prune", &Chores::askPrune}}) {
        QPushButton* made = button(text, name);
        connect(made, &QPushButton::clicked, this, action);
        row->addWidget(made);
    }
    buttons_ = holding(row);
    bar_->setTextVisible(false);
    bar_->setMinimumWidth(260);
    setLayout(across({buttons_, bar_, stop_}));
    layout()->setContentsMargins({});
    connect(stop_, &QPushButton::clicked, this, [this] { progress_->cancelled = true; });
    connect(&ticker_, &QTimer::timeout, this, [this] {
        bar_->setMaximum(total_ > 0 ? kProgressSteps : 0);
        bar_->setValue(static_cast<int>(kProgressSteps * mean(progress_->done, total_)));
        stop_->setEnabled(total_ > 0);
    });
    updateControls();
}

Chores::~Chores() {
    if (progress_) {
        progress_->cancelled = true;
    }
}

void Chores::updateControls() {
    buttons_->setVisible(!busy());
    bar_->setVisible(busy());
    stop_->setVisible(busy());
    busy() ? ticker_.start(std::chrono::milliseconds(100)) : ticker_.stop();
}

void Chores::start(const QString& failure, Job job) {
    if (busy()) {
        return;
    }
    progress_ = std::make_shared<sim::Progress>();
    total_ = 0;
    bar_->reset();
    updateControls();
    const auto finish = [this] {
        progress_.reset();
        updateControls();
        Q_EMIT finished();
    };
    worker_.post(
        this,
        [job = std::move(job), progress = progress_, location = desk_.draft.location()] {
            store::Database db(location);
            return job(db, *progress);
        },
        [this, finish](const News& news) {
            if (news.bots) {
                Q_EMIT simulated();
            }
            finish();
            if (news.details.isEmpty()) {
                Q_EMIT desk_.said(news.headline);
            } else {
                tell(this, news.headline, news.details);
            }
        },
        [this, finish, failure](const QString& cause) {
            finish();
            tell(this, failure, cause);
        });
}

void Chores::askImport() {
    askFile(this, tr("Import events"), ndjsonFilters(), {}, [this](const QString& file) {
        start(tr("The import failed"), [this, file](store::Database& db, sim::Progress& progress) {
            total_ = QFileInfo(file).size();
            QStringList bad;
            const auto skipped = [&](std::int64_t line, const std::string& cause) {
                if (bad.size() <= kMostBadLines) {
                    bad.append(bad.size() < kMostBadLines
                                   ? tr("Line %1: %2").arg(QString::number(line), qt(cause))
                                   : "…");
                }
            };
            const QString summary =
                qt(summaryOf(services::importEvents(db, file.toStdString(), skipped, progress)));
            return News{(progress.cancelled ? tr("Stopped early. ") : "") + summary, bad.join('\n')};
        });
    });
}

void Chores::askExport() {
    askFile(this, tr("Export every event"), {tr("Events (*.ndjson)")}, "events.ndjson",
            [this](const QString& file) {
                start(tr("The export failed"), [this, file](store::Database& db, sim::Progress& progress) {
                    total_ = store::telemetrySize(db).events;
                    return News{tr("Exported %1.")
                                    .arg(qt(counted(services::exportEvents(db, file.toStdString(), progress),
                                                    "event")))};
                });
            });
}

void Chores::simulate(int runs, spire::PolicyKind policy, services::Mode mode) {
    start(tr("The simulation failed"), [this, runs, policy, mode](store::Database& db,
                                                                  sim::Progress& progress) {
        total_ = runs;
        const services::SimulationReport report = services::recordSimulation(
            db, services::loadContent(db, {}),
            {.batch = {.runs = runs, .seed = freshSeed(), .policy = policy}, .mode = mode}, {}, progress);
        return News{.headline = tr("Recorded %1 of a bot.").arg(qt(counted(report.all.runs, "run"))),
                    .bots = true};
    });
}

void Chores::askSimulation() {
    QSpinBox* runs = spinBox("botRuns", 1, 1'000'000, 2'000);
    QComboBox* policy = comboBox("botPolicy");
    for (const spire::Term& term : spire::kTerms<spire::PolicyKind>) {
        policy->addItem(captionOf(term.id));
    }
    policy->setCurrentIndex(spire::ordinal(spire::PolicyKind::Greedy));
    QComboBox* mode = comboBox("botMode");
    mode->addItems({tr("Spire"), tr("Abyss"), tr("Galaxy")});
    const auto chosen = [mode] { return static_cast<services::Mode>(mode->currentIndex()); };
    connect(mode, &QComboBox::currentIndexChanged, runs, [runs, policy, chosen, usual = runs->value()] {
        runs->setValue(chosen() == services::Mode::Abyss ? services::kUsualDescents : usual);
        policy->setEnabled(chosen() != services::Mode::Galaxy);
    });
    askValues(this, tr("Add bots' runs"),
              tr("A bot plays the live version, on tier 0 and new seeds. Its runs are marked as a bot's, and "
                 "never count as players'."),
              {captioned(tr("Mode"), mode), captioned(tr("Runs"), runs), captioned(tr("Bot"), policy)},
              tr("Simulate"), [this, runs, policy, chosen] {
                  simulate(runs->value(), static_cast<spire::PolicyKind>(policy->currentIndex()), chosen());
              });
}

void Chores::askPrune() {
    QSpinBox* days = spinBox("pruneDays", 0, services::kMaxAgeDays, 90);
    QComboBox* whose = comboBox("pruneWhose");
    refill(whose, {{tr("Bots"), telemetry::kBots},
                   {tr("Players"), telemetry::kPlayers},
                   {tr("Everyone"), telemetry::kEveryone}});
    const auto count = [this, days, whose] {
        const auto prune = [source = whose->currentData().toString().toStdString(),
                            age = days->value()](store::Database& db, bool dryRun) {
            const store::Pruned pruned = services::pruneTelemetry(db, source, age, dryRun);
            return qt(counted(pruned.runs, "run") + ", with " + counted(pruned.events, "event"));
        };
        const auto carryOut = [this, prune] {
            start(tr("Pruning failed"), [prune](store::Database& db, sim::Progress& /*progress*/) {
                return News{tr("Deleted %1.").arg(prune(db, false))};
            });
        };
        desk_.draft.withStore(
            this, tr("Pruning failed"), [prune](store::Database& db) { return prune(db, true); },
            [this, carryOut, who = whose->currentText().toLower()](const QString& what) {
                confirm(this, tr("Delete %1?").arg(what),
                        tr("They are runs of %1. This cannot be undone.").arg(who), tr("Delete"), carryOut);
            });
    };
    askValues(this, tr("Prune"),
              tr("Old runs are deleted whole. One that a player can still continue stays."),
              {captioned(tr("Runs of"), whose), captioned(tr("Days since the last event"), days)},
              tr("Count them"), count);
}

} // namespace es::designer
