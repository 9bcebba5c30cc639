#include "analysis/telemetry_page.hpp"

#include "analysis/chores.hpp"
#include "analysis/console_view.hpp"
#include "analysis/runs_dialog.hpp"
#include "lists/report_table.hpp"
#include "prompts.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace es::designer {
namespace {

enum class Body : std::uint8_t { Invitation, Report, Console };

constexpr int kRunsToFill = 2'000;

} // namespace

struct TelemetryPage::Loaded {
    const services::TelemetryReport* report = nullptr;
    QList<Finding> summaries;
    QList<Finding> findings;
};

TelemetryPage::TelemetryPage(Desk& desk)
    : desk_(desk), chores_(new Chores(desk)), filter_(new FilterBar(desk)), summary_(plainLabel()),
      tabs_(new QTabBar), body_(new QStackedWidget), about_(plainLabel({}, kMuted)),
      search_(searchField("findRow", tr("Find a row"))), charts_(across({})),
      table_(new ReportTable(desk, "report")) {
    summary_->setObjectName("summary");
    tabs_->setObjectName("questions");
    tabs_->setDocumentMode(true);
    tabs_->setExpanding(false);
    for (const services::TelemetryReport& each : services::telemetryReports()) {
        // The summary stands above every tab.
        if (each.keys > 0) {
            const int tab = tabs_->addTab(captionOf(each.name));
            tabs_->setTabData(tab, qt(each.name));
            tabs_->setTabToolTip(tab, qt(each.about));
        }
    }
    tabs_->addTab(tr("SQL"));
    body_->addWidget(makeInvitation());
    body_->addWidget(makeReportView());
    body_->addWidget(new ConsoleView(desk));
    QBoxLayout* layout = down({holding(across({headingLabel(tr("Telemetry")), nullptr, chores_})), tabs_});
    layout->addWidget(body_, 1);
    setLayout(layout);

    again_.setSingleShot(true);
    connect(&again_, &QTimer::timeout, this, &TelemetryPage::survey);
    connect(chores_, &Chores::finished, this, &TelemetryPage::survey);
    connect(chores_, &Chores::simulated, this, [this] {
        // In a comparison, the new runs show without a change of sides.
        if (filter_->cohorts().size() == 1) {
            filter_->showBots();
        }
    });
    connect(filter_, &FilterBar::changed, this, &TelemetryPage::load);
    connect(tabs_, &QTabBar::currentChanged, this, &TelemetryPage::load);
    connect(&desk.draft, &Draft::versionsChanged, this, [this] { size_.reset(); });
    showBody();
}

QWidget* TelemetryPage::makeInvitation() {
    QLabel* heading = headingLabel(tr("No run is recorded yet"));
    QLabel* text = plainLabel(tr("Runs from the game and the terminal appear here as they are played.\n"
                                 "Simulated runs show what the reports look like. They are marked as a "
                                 "bot's, and never count as players'."),
                              kMuted);
    heading->setAlignment(Qt::AlignCenter);
    text->setAlignment(Qt::AlignCenter);
    QPushButton* fill = button(tr("Fill with %L1 simulated runs").arg(kRunsToFill), "fill");
    QPushButton* import = button(tr("Import events…"), "importFirst");
    connect(fill, &QPushButton::clicked, this,
            [this] { chores_->simulate(kRunsToFill, spire::PolicyKind::Greedy); });
    connect(import, &QPushButton::clicked, chores_, &Chores::askImport);
    return holding(
        down({nullptr, heading, text, holding(across({nullptr, fill, import, nullptr})), nullptr, nullptr}));
}

QWidget* TelemetryPage::makeReportView() {
    table_->setHeaderLabels({""});
    about_->setObjectName("about");
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(holding(charts_));
    search_->setFixedWidth(170);
    connect(search_, &QLineEdit::textChanged, this, &TelemetryPage::findLines);
    connect(tabs_, &QTabBar::currentChanged, search_, &QLineEdit::clear);
    QBoxLayout* lower = down({holding(across({about_, search_}))});
    lower->addWidget(table_, 1);
    parts->addWidget(holding(lower));
    parts->setChildrenCollapsible(false);
    parts->setSizes({2'000, 1'000});
    QBoxLayout* layout = down({filter_, summary_});
    layout->addWidget(parts, 1);
    return holding(layout);
}

const services::TelemetryReport* TelemetryPage::report() const {
    const QVariant name = tabs_->tabData(tabs_->currentIndex());
    return name.isValid() ? &services::telemetryReport(name.toString().toStdString()) : nullptr;
}

void TelemetryPage::showBody() {
    const Body shown = size_ && size_->runs == 0 ? Body::Invitation : Body::Report;
    body_->setCurrentIndex(std::to_underlying(report() == nullptr ? Body::Console : shown));
}

void TelemetryPage::showEvent(QShowEvent* /*event*/) {
    if (store_ ||
        attempt(this, tr("Telemetry cannot be loaded"), [this] { store_.emplace(desk_.draft.location()); })) {
        survey();
    }
}

void TelemetryPage::clear() {
    while (const QLayoutItem* item = charts_->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    table_->clear();
}

void TelemetryPage::fail(const QString& cause) {
    clear();
    loading_ = false;
    summary_->setText(tr("Telemetry cannot be loaded: %1").arg(cause));
    tint(summary_, kBad);
    size_.reset();
    again_.start(std::chrono::seconds(5));
}

void TelemetryPage::survey() {
    if (!isVisible() || !store_ || chores_->busy()) {
        return;
    }
    store_->post(
        this,
        [known = size_](store::Database& db) {
            const store::TelemetrySize size = store::telemetrySize(db);
            return std::pair(size, size == known ? std::nullopt : std::optional(store::telemetryFacets(db)));
        },
        [this](const auto& found) {
            again_.start(std::chrono::seconds(3));
            // Drawing the same again would undo a zoom.
            if (const auto& [size, facets] = found; facets && size != size_) {
                const bool first = !size_ || size_->runs == 0;
                filter_->offer(*facets);
                if (first && !facets->sources.empty() && !std::ranges::contains(facets->sources, "player")) {
                    const QSignalBlocker quiet(filter_);
                    filter_->showBots();
                }
                size_ = size;
                load();
            }
        },
        [this](const QString& cause) { fail(cause); });
}

void TelemetryPage::showQuestions() {
    const std::string chosen = filter_->cohorts().front().filter.mode;
    const QSignalBlocker quiet(tabs_);
    for (int tab = 0; tab + 1 < tabs_->count(); ++tab) {
        const std::vector<std::string>& modes =
            services::telemetryReport(tabs_->tabData(tab).toString().toStdString()).modes;
        // In Qt 6.4, a call that changes nothing cancels the new layout that an earlier one asked for.
        if (const bool wanted = modes.empty() || std::ranges::contains(modes, chosen);
            wanted != tabs_->isTabVisible(tab)) {
            tabs_->setTabVisible(tab, wanted);
        }
    }
    tabs_->updateGeometry();
}

void TelemetryPage::load() {
    showQuestions();
    showBody();
    outdated_ = loading_;
    if (loading_ || !store_ || report() == nullptr) {
        return;
    }
    loading_ = true;
    store_->post(
        this,
        [wanted = report(), cohorts = filter_->cohorts()](store::Database& db) {
            Loaded loaded{wanted};
            for (const Cohort& cohort : cohorts) {
                telemetry::Filter summed = cohort.filter;
                summed.tutorials = wanted->tutorials;
                loaded.summaries.append(
                    {cohort, runReport(db, services::telemetryReport("summary"), summed)});
                loaded.findings.append({cohort, runReport(db, *wanted, cohort.filter)});
            }
            return loaded;
        },
        [this](Loaded loaded) {
            loading_ = false;
            outdated_ ? load() : present(std::move(loaded));
        },
        [this](const QString& cause) { fail(cause); });
}

void TelemetryPage::showSummary(const QList<Finding>& summaries) {
    QStringList lines;
    for (const auto& [cohort, table] : summaries) {
        const auto count = [&](const char* column) {
            return QLocale().toString(table.at(0, column).get<qlonglong>());
        };
        QString line =
            cohort.filter.source == telemetry::kPlayers || cohort.filter.source == telemetry::kEveryone
                ? cohort.name
                : tr("%1 (simulated)").arg(cohort.name);
        line += table.at(0, "runs") == 0
                    ? tr(": no finished run matches.")
                    : tr(": %1 finished (%2 won, %3 lost, %4 abandoned), mean %5 %6.")
                          .arg(count("runs"), count("wins"), count("losses"), count("abandoned"),
                               cohort.filter.mode == "galaxy" ? tr("cycles") : tr("floor"),
                               qt(services::textCell("meanFloor", table.at(0, "meanFloor"))));
        if (const std::optional<Rate> rate = table.rateAt(0, "winRate")) {
            line += tr(" Win rate %1 (95%: %2 to %3).")
                        .arg(percent(rate->value), percent(rate->low), percent(rate->high));
        }
        lines.append(table.at(0, "unfinished") > 0 ? line + tr(" %1 unfinished.").arg(count("unfinished"))
                                                   : line);
    }
    summary_->setText(lines.join('\n'));
    tint(summary_, palette().text().color());
}

void TelemetryPage::present(Loaded loaded) {
    const services::TelemetryReport& shown = *loaded.report;
    const QList<Finding> findings = std::move(loaded.findings);
    showSummary(loaded.summaries);
    clear();
    const auto list = [this, &shown](const Finding& finding, std::size_t row) {
        (new RunsDialog(this, desk_, *store_, shown, finding, row))->open();
    };
    for (Chart* chart : chartsOf(desk_, shown, findings, list)) {
        charts_->addWidget(chart, 1);
    }
    const Finding& own = findings.front();
    const bool compared = findings.size() > 1;
    const services::Table table = compared ? sideBySide(shown, own.table, findings.back().table) : own.table;
    table_->showReport(table);
    findLines();
    // A comparison lists the rows of the first set first.
    table_->onActivated = [list, findings](std::size_t row) {
        if (row < findings.front().table.rows.size()) {
            list(findings.front(), row);
        }
    };
    QString about = qt(shown.about) + ". ";
    if (compared) {
        const bool overlap = table.rows.size() < own.table.rows.size() + findings.back().table.rows.size();
        about += (overlap ? tr("“Other” is %1. ") : tr("No row is shared with %1. "))
                     .arg(findings.back().cohort.name);
    }
    about_->setText(
        own.table.rows.empty() ? about : about + tr("Click a mark, or double-click a row, for its runs."));
}

void TelemetryPage::findLines() {
    for (int row = 0; row < table_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* line = table_->topLevelItem(row);
        line->setHidden(
            !(line->text(0) + '\n' + line->text(1)).contains(search_->text().trimmed(), Qt::CaseInsensitive));
    }
}

} // namespace es::designer
