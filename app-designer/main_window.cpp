#include "main_window.hpp"

#include "art/icon_set.hpp"
#include "base/text.hpp"
#include "charts/simulation_page.hpp"
#include "charts/telemetry_page.hpp"
#include "editing/content_page.hpp"
#include "exchange_actions.hpp"
#include "services/modes.hpp"
#include "versions/publish_dialog.hpp"
#include "versions/versions_page.hpp"
#include "widgets.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QTreeWidget>

namespace es::designer {
namespace {

constexpr int kProblemsListed = 500;

const std::vector<content::TableSchema>& tables() {
    return services::schema().tables;
}

} // namespace

MainWindow::MainWindow(services::StoreWorker& store)
    : draft_(store), navigation_(new QListWidget), pages_(new QStackedWidget),
      contentPage_(new ContentPage(draft_)), state_(plainLabel({}, kMuted)),
      publish_(button(tr("Publish…"), "publish")), problemsDock_(new QDockWidget),
      problems_(listWidget({tr("Table"), tr("Row"), tr("Field"), tr("Problem")}, "problems")) {
    setWindowTitle(tr("EchoSpire Designer — %1").arg(qt(store.location())));
    resize(QSize(1'340, 760).boundedTo(screen()->availableSize()));
    auto* central = new QWidget;
    auto* layout = new QHBoxLayout(central);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->addWidget(makeSidebar());
    layout->addWidget(pages_, 1);
    setCentralWidget(central);

    pages_->addWidget(contentPage_);
    for (const content::TableSchema& table : tables()) {
        addPage(qt(table.title), qt(table.icon), nullptr);
    }
    addPage(tr("Simulation"), "abacus", new SimulationPage(draft_));
    addPage(tr("Versions"), "backward-time", new VersionsPage(draft_));
    addPage(tr("Telemetry"), "histogram", new TelemetryPage(draft_));
    addMenus();
    addProblemsDock();

    connect(navigation_, &QListWidget::currentRowChanged, this, &MainWindow::navigate);
    connect(publish_, &QPushButton::clicked, this, &MainWindow::publish);
    connect(&draft_, &Draft::reviewed, this, &MainWindow::showReview);
    connect(&draft_, &Draft::failed, this,
            [this](const QString& title, const QString& cause) { tell(this, title, cause); });
    navigation_->setCurrentRow(0);
    offerRelease(draft_, this);
}

MainWindow::~MainWindow() {
    // The pages use the draft, which as a member would go before them.
    delete takeCentralWidget();
}

QWidget* MainWindow::makeSidebar() {
    navigation_->setObjectName("navigation");
    navigation_->setIconSize({20, 20});
    navigation_->setFrameShape(QFrame::NoFrame);
    state_->setObjectName("state");
    auto* side = new QWidget;
    side->setFixedWidth(168);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(0, 8, 0, 8);
    layout->addWidget(navigation_, 1);
    layout->addWidget(state_);
    layout->addWidget(publish_);
    return side;
}

void MainWindow::addPage(const QString& title, const QString& icon, QWidget* page) {
    auto* item = new QListWidgetItem(gameIcon(icon, page != nullptr ? kChanged : kAccent), title);
    item->setSizeHint({0, 31});
    navigation_->addItem(item);
    if (page != nullptr) {
        pages_->addWidget(page);
    }
}

void MainWindow::addMenus() {
    const auto withPath = [this](const QString& path, void (*action)(Draft&, QWidget*, const QString&)) {
        if (!path.isEmpty()) {
            action(draft_, this, path);
        }
    };
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Import a folder…"), this, [=, this] {
        withPath(QFileDialog::getExistingDirectory(this, tr("Import a folder")), offerImport);
    });
    file->addAction(tr("Import a &table…"), this, [=, this] {
        withPath(QFileDialog::getOpenFileName(this, tr("Import a table"), {}, tr("Tables (*.json)")),
                 offerImport);
    });
    file->addAction(tr("&Export the draft…"), this, [=, this] {
        withPath(QFileDialog::getExistingDirectory(this, tr("Export to")), exportDraft);
    });
    file->addSeparator();
    file->addAction(tr("&Publish…"), QKeySequence("Ctrl+Shift+P"), this, &MainWindow::publish);
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = draft_.undoStack().createUndoAction(this);
    QAction* redo = draft_.undoStack().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    edit->addActions({undo, redo});

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About"), this, [this] {
        tell(this, tr("EchoSpire Designer %1").arg(QApplication::applicationVersion()),
             tr("Free software under the GNU GPL, version 3 or later.\nCharts by QCustomPlot.\n%1")
                 .arg(qt(art::kIconCredit)));
    });
}

void MainWindow::addProblemsDock() {
    problemsDock_->setWidget(problems_);
    problemsDock_->setFeatures(QDockWidget::NoDockWidgetFeatures);
    addDockWidget(Qt::BottomDockWidgetArea, problemsDock_);
    problems_->setMaximumHeight(110);
    problemsDock_->hide();
    const auto jump = [this](QTreeWidgetItem* item) { jumpToProblem(problems_->indexOfTopLevelItem(item)); };
    connect(problems_, &QTreeWidget::itemClicked, this, jump);
    connect(problems_, &QTreeWidget::itemActivated, this, jump);
}

void MainWindow::navigate(int row) {
    const int pastTables = row - static_cast<int>(tables().size());
    if (pastTables < 0) {
        contentPage_->showTable(tables()[row]);
    }
    pages_->setCurrentIndex(std::max(pastTables + 1, 0));
}

void MainWindow::showReview() {
    const Review& review = draft_.review();
    const std::string changes = review.unpublished.empty()
                                    ? "The draft equals it."
                                    : counted(std::ssize(review.unpublished), "row") + " unpublished.";
    state_->setText(tr("Version %1 is live.\n%2").arg(draft_.versions().back().version).arg(qt(changes)));
    publish_->setEnabled(!review.unpublished.empty());
    problems_->clear();
    for (const content::Problem& problem :
         std::span(review.problems).first(std::min<std::size_t>(review.problems.size(), kProblemsListed))) {
        problems_->addTopLevelItem(new QTreeWidgetItem(
            {qt(problem.table), qt(problem.row), qt(problem.field), qt(problem.message)}));
    }
    fitColumns(problems_);
    problemsDock_->setWindowTitle(
        tr("%1 to fix before publishing").arg(qt(counted(std::ssize(review.problems), "problem"))));
    problemsDock_->setVisible(!review.problems.empty());
}

void MainWindow::jumpToProblem(int index) {
    const content::Problem problem = draft_.review().problems.at(index);
    navigation_->setCurrentRow(static_cast<int>(services::schema().find(problem.table) - tables().data()));
    contentPage_->showRow(problem.row, problem.field);
}

void MainWindow::publish() {
    (new PublishDialog(draft_, this))->open();
}

} // namespace es::designer
