#include "main_window.hpp"

#include "analysis/telemetry_page.hpp"
#include "base/text.hpp"
#include "editing/content_page.hpp"
#include "editing/effects_page.hpp"
#include "exchange/import_dialog.hpp"
#include "lists/place_list.hpp"
#include "prompts.hpp"
#include "services/modes.hpp"
#include "simulation/simulation_page.hpp"
#include "versions/audit_page.hpp"
#include "versions/versions_page.hpp"
#include "widgets.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>

namespace es::designer {
namespace {

const std::vector<content::TableSchema>& tables() {
    return services::schema().tables;
}

} // namespace

MainWindow::MainWindow(services::StoreWorker& store, const QString& settingsFile)
    : desk_(store, settingsFile), modes_(new QTabBar), navigation_(new QListWidget),
      pages_(new QStackedWidget), contentPage_(new ContentPage(desk_)), effectsPage_(new EffectsPage(desk_)),
      state_(plainLabel({}, kMuted)), publish_(button(tr("Publish…"), "publish")),
      problemCount_(plainLabel({}, kBad)), problems_(new PlaceList(desk_, "problems")) {
    setWindowTitle(tr("EchoSpire Designer — %1").arg(qt(store::shownLocation(store.location()))));
    setCentralWidget(
        holding(across({makeSidebar(), holding(down({makeBanner(), pages_, problemCount_, problems_}))})));
    centralWidget()->layout()->setContentsMargins(6, 0, 4, 2);
    pages_->addWidget(contentPage_);
    for (const content::TableSchema& table : tables()) {
        addPage(qt(table.title), qt(table.icon), nullptr);
    }
    addPage(tr("Effects"), "spell-book", effectsPage_);
    addPage(tr("Simulation"), "abacus", new SimulationPage(desk_));
    addPage(tr("Versions"), "backward-time", new VersionsPage(desk_));
    addPage(tr("Audit log"), "quill-ink", new AuditPage(desk_));
    addPage(tr("Telemetry"), "histogram", new TelemetryPage(desk_));
    problems_->setMaximumHeight(92);
    problemCount_->hide();
    problems_->hide();
    statusBar()->hide();
    addMenus();

    const Draft& draft = desk_.draft;
    connect(navigation_, &QListWidget::currentRowChanged, this, &MainWindow::navigate);
    connect(modes_, &QTabBar::currentChanged, this, &MainWindow::showMode);
    connect(publish_, &QPushButton::clicked, this, &MainWindow::publish);
    connect(&desk_, &Desk::rowWanted, this, &MainWindow::showRow);
    connect(&desk_, &Desk::said, this,
            [this](const QString& text) { statusBar()->showMessage(text, 6'000); });
    connect(statusBar(), &QStatusBar::messageChanged, this,
            [this](const QString& text) { statusBar()->setVisible(!text.isEmpty()); });
    connect(&draft, &Draft::stepped, this, [this](const std::vector<content::RowKey>& rows) {
        if (contentPage_->isVisible() && !rows.empty() &&
            !std::ranges::contains(rows, contentPage_->current())) {
            showRow(rows.front(), {});
        }
    });
    connect(&draft, &Draft::reviewed, this, &MainWindow::showReview);
    connect(&draft, &Draft::conflicted, this, &MainWindow::askAboutConflict);
    connect(&draft, &Draft::conflicted, this, [this] { closing_ = false; });
    connect(&draft, &Draft::failed, this, [this](const QString& title, const QString& cause) {
        closing_ = false;
        tell(QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : this, title,
             cause);
    });
    restoreLayout();
    showMode();
    offerRelease(desk_, this);
}

MainWindow::~MainWindow() {
    desk_.settings.setValue("geometry", saveGeometry());
    contentPage_->keepLayout();
    desk_.settings.setValue("page", navigation_->currentItem()->text());
    // The pages and dialogs use the desk, which as a member would go before them.
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (desk_.draft.storing() && !std::exchange(closing_, true)) {
        event->ignore();
        desk_.draft.withStore(
            this, {}, [](store::Database& /*db*/) { return true; },
            [this](bool /*done*/) {
                if (closing_) {
                    close();
                }
            });
    }
}

void MainWindow::restoreLayout() {
    if (!restoreGeometry(desk_.settings.value("geometry").toByteArray())) {
        constexpr QSize kUsual(1'600, 920);
        resize(kUsual.boundedTo(screen()->availableSize()));
        setWindowState(size() == kUsual ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    navigation_->setCurrentRow(0);
    if (QListWidgetItem* last =
            navigation_->findItems(desk_.settings.value("page").toString(), Qt::MatchExactly).value(0)) {
        navigation_->setCurrentItem(last);
    }
}

QWidget* MainWindow::makeSidebar() {
    modes_->setObjectName("modes");
    modes_->setAccessibleName(tr("The mode whose tables are listed"));
    modes_->setDocumentMode(true);
    modes_->addTab(tr("Spire"));
    modes_->addTab(tr("Abyss"));
    modes_->addTab(tr("Galaxy"));
    modes_->setUsesScrollButtons(false);
    modes_->setStyleSheet("QTabBar::tab { padding-left: 4px; padding-right: 4px; }");
    navigation_->setObjectName("navigation");
    navigation_->setIconSize({18, 18});
    navigation_->setFrameShape(QFrame::NoFrame);
    state_->setObjectName("state");
    QWidget* side = holding(down({modes_, navigation_, state_, publish_}));
    side->layout()->setContentsMargins(0, 6, 0, 6);
    side->setFixedWidth(152);
    return side;
}

QWidget* MainWindow::makeBanner() {
    QLabel* banner = plainLabel({}, kChanged);
    banner->setObjectName("obstacle");
    banner->setAlignment(Qt::AlignCenter);
    const auto update = [this, banner] {
        banner->setText(desk_.draft.obstacle());
        banner->setHidden(banner->text().isEmpty());
    };
    connect(&desk_.draft, &Draft::obstacleChanged, banner, update);
    connect(&desk_.draft, &Draft::editRefused, this,
            [this] { Q_EMIT desk_.said(tr("Not changed. %1").arg(desk_.draft.obstacle())); });
    QTimer::singleShot(0, banner, update);
    return banner;
}

void MainWindow::addPage(const QString& title, const QString& icon, QWidget* page) {
    auto* item = new QListWidgetItem(gameIcon(icon, page != nullptr ? kChanged : kAccent), title);
    item->setSizeHint({0, 24});
    navigation_->addItem(item);
    if (page != nullptr) {
        pages_->addWidget(page);
    }
}

void MainWindow::showMode() {
    const auto mode = static_cast<services::Mode>(modes_->currentIndex());
    int first = 0;
    for (int row = static_cast<int>(tables().size()); row-- > 0;) {
        const bool listed = services::modeOfTable(tables()[row].name) == mode;
        navigation_->item(row)->setHidden(!listed);
        first = listed ? row : first;
    }
    // The page of effects is the card game's.
    navigation_->item(static_cast<int>(tables().size()))->setHidden(mode != services::Mode::Spire);
    if (navigation_->currentItem()->isHidden()) {
        navigation_->setCurrentRow(first);
    }
    desk_.balance.setMode(mode);
}

void MainWindow::navigate(int row) {
    const int pastTables = row - static_cast<int>(tables().size());
    if (pastTables < 0) {
        contentPage_->showTable(tables()[row]);
    }
    if (pastTables <= 0) {
        modes_->setCurrentIndex(pastTables < 0 ? std::to_underlying(services::modeOfTable(tables()[row].name))
                                               : 0);
    }
    pages_->setCurrentIndex(std::max(pastTables + 1, 0));
}

void MainWindow::showPage(QWidget* page) {
    navigation_->setCurrentRow(static_cast<int>(tables().size()) + pages_->indexOf(page) - 1);
}

void MainWindow::showRow(const content::RowKey& row, const std::string& field) {
    const content::TableSchema* table = services::schema().find(row.first);
    if (table == nullptr) {
        return;
    }
    if (contentPage_->current() != row) {
        trail_.push_back(contentPage_->current());
    }
    navigation_->setCurrentRow(static_cast<int>(table - tables().data()));
    if (!desk_.draft.tables().row(row.first, row.second).is_null()) {
        contentPage_->showRow(row.second, field);
    } else if (!row.second.empty()) {
        Q_EMIT desk_.said(tr("The draft has no row %1.").arg(qt(row.second)));
    }
}

void MainWindow::showReview() {
    const services::Review& review = desk_.draft.review();
    const std::string changes = review.unpublished.empty()
                                    ? "The draft equals it."
                                    : counted(std::ssize(review.unpublished), "row") + " unpublished.";
    state_->setText(tr("Version %1 is live.\n%2").arg(desk_.draft.versions().size()).arg(qt(changes)));
    publish_->setEnabled(!review.unpublished.empty() && desk_.draft.mayWrite());
    const content::Problems problems = review.problems.empty() ? review.failures() : review.problems;
    problems_->showProblems(problems);
    problemCount_->setText(
        tr("%1 to fix before publishing").arg(qt(counted(std::ssize(problems), "problem"))));
    problemCount_->setVisible(!problems.empty());
    problems_->setVisible(!problems.empty());
}

void MainWindow::askAboutConflict(const content::Problems& conflicts) {
    QMessageBox* box = confirm(this, tr("Someone else has just changed the same field"),
                               problemLines(conflicts), tr("Keep mine"), [] {});
    box->button(QMessageBox::Cancel)->setText(tr("Take theirs"));
    // Keys that were meant for the form must not answer.
    box->setFocus();
    connect(box, &QDialog::finished, this, [this, box] {
        desk_.draft.settleConflict(box->buttonRole(box->clickedButton()) == QMessageBox::AcceptRole);
    });
}

} // namespace es::designer
