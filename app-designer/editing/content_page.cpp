#include "editing/content_page.hpp"

#include "base/text.hpp"
#include "editing/grid.hpp"
#include "editing/grid_menus.hpp"
#include "editing/row_form.hpp"
#include "exchange/import_dialog.hpp"
#include "lists/place_list.hpp"
#include "previews/preview_panel.hpp"
#include "services/mode.hpp"
#include "trying/balance_panel.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QToolButton>

namespace es::designer {
namespace {

QToolButton* menuButton(const QString& text, const char* objectName,
                        const std::function<void(QMenu*)>& fill) {
    auto* made = new QToolButton;
    auto* menu = new QMenu(made);
    made->setObjectName(objectName);
    made->setText(text);
    made->setMenu(menu);
    made->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] { fill(menu); });
    return made;
}

} // namespace

ContentPage::ContentPage(Desk& desk)
    : desk_(desk), model_(desk.draft), title_(headingLabel()), count_(plainLabel({}, kMuted)),
      search_(searchField("search", tr("Search"))),
      filter_(menuButton(tr("Filter"), "filter", [this](QMenu* menu) { fillFilterMenu(menu, model_); })),
      grid_(new Grid(model_)), form_(new RowForm(desk)), preview_(new PreviewPanel(desk)),
      usages_(new PlaceList(desk, "usages")) {
    setWindowFlags(Qt::Widget);
    setObjectName("contentPage");
    setCentralWidget(makeGridSide());
    addDocks();
    addCommands();

    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        RowFilter filter = model_.filter();
        filter.search = text;
        model_.setFilter(std::move(filter));
    });
    connect(search_, &QLineEdit::returnPressed, grid_, qOverload<>(&QWidget::setFocus));
    new QShortcut(Qt::Key_Down, search_, this, [this] { grid_->setFocus(); }, Qt::WidgetShortcut);
    connect(&model_, &QAbstractItemModel::modelReset, this, &ContentPage::restoreSelection);
    connect(&model_, &QAbstractItemModel::rowsInserted, this, &ContentPage::updateSelection);
    connect(&model_, &QAbstractItemModel::rowsRemoved, this, &ContentPage::updateSelection);
    connect(grid_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ContentPage::updateSelection);
    connect(grid_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ContentPage::updateSelection);
    connect(grid_, &Grid::sheetPasted, this,
            [this](const QString& text) { offerPaste(desk_, window(), model_.table().name, text); });
    connect(&desk.draft, &Draft::reloaded, grid_, &Grid::fitColumns, Qt::SingleShotConnection);
    usagesSoon_.setSingleShot(true);
    usagesSoon_.setInterval(std::chrono::milliseconds(150));
    connect(&usagesSoon_, &QTimer::timeout, this, &ContentPage::showUsages);
    connect(&desk.draft, &Draft::reviewed, &usagesSoon_, qOverload<>(&QTimer::start));
}

QWidget* ContentPage::makeGridSide() {
    count_->setObjectName("count");
    QToolButton* columns = menuButton(tr("Columns"), "columns", [this](QMenu* menu) {
        fillColumnMenu(menu, model_, desk_.draft.tables().rows(model_.table().name),
                       [this](const std::vector<std::string>& chosen) { chooseColumns(chosen); });
    });
    QWidget* side = holding(down({holding(across({search_, filter_, columns})), grid_, count_}));
    side->layout()->setContentsMargins(0, 4, 2, 2);
    return side;
}

void ContentPage::addDocks() {
    for (const auto& [name, title, widget] :
         {std::tuple<const char*, QString, QWidget*>{"formDock", tr("Row"), form_},
          {"previewDock", tr("Preview"), preview_},
          {"usagesDock", tr("Used by"), usages_},
          {"balanceDock", tr("Live balance"), new BalancePanel(desk_)}}) {
        docks_.append(new QDockWidget(title, this));
        docks_.back()->setObjectName(name);
        docks_.back()->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
        docks_.back()->setWidget(widget);
    }
    connect(docks_[2], &QDockWidget::visibilityChanged, &usagesSoon_, qOverload<>(&QTimer::start));
    setDockNestingEnabled(true);
    resetLayout();
}

void ContentPage::showEvent(QShowEvent* /*event*/) {
    // The docks' widths can be set only once the page has its size.
    if (!std::exchange(arranged_, true)) {
        QTimer::singleShot(0, this, [this] {
            if (!restoreState(desk_.settings.value("docks").toByteArray())) {
                resetLayout();
            }
        });
    }
}

void ContentPage::keepLayout() {
    if (arranged_) {
        desk_.settings.setValue("docks", saveState());
    }
}

void ContentPage::resetLayout() {
    for (QDockWidget* dock : docks_) {
        removeDockWidget(dock);
    }
    addDockWidget(Qt::RightDockWidgetArea, docks_[0]);
    splitDockWidget(docks_[0], docks_[1], Qt::Horizontal);
    splitDockWidget(docks_[1], docks_[3], Qt::Vertical);
    tabifyDockWidget(docks_[1], docks_[2]);
    for (QDockWidget* dock : docks_) {
        dock->show();
    }
    docks_[1]->raise();
    resizeDocks({docks_[0], docks_[1]}, {width() * 35 / 100, std::max(width() * 22 / 100, 270)},
                Qt::Horizontal);
    resizeDocks({docks_[1], docks_[3]}, {height() * 58 / 100, height() * 42 / 100}, Qt::Vertical);
}

void ContentPage::showTable(const content::TableSchema& table) {
    if (&table == &model_.table() && !title_->text().isEmpty()) {
        return;
    }
    playtest_->setVisible(services::modeOfTable(table.name) == services::Mode::Spire);
    title_->setText(qt(table.title));
    title_->setToolTip(plainTip(qt(table.help)));
    std::vector<std::string> columns =
        split(desk_.settings.value("columns/" + qt(table.name)).toString().toStdString(), " ");
    std::erase_if(columns, [](const std::string& path) { return content::parsePath(path).empty(); });
    {
        const QScopedValueRollback<bool> meanwhile(resetting_, true);
        search_->clear();
        model_.setTable(table, columns.empty() || columns.front() != "id" ? table.columns : columns);
        grid_->fitColumns();
    }
    current_ = lastCurrent_[table.name];
    currentColumn_ = 0;
    restoreSelection();
}

void ContentPage::chooseColumns(const std::vector<std::string>& columns) {
    desk_.settings.setValue("columns/" + qt(model_.table().name), qt(join(columns, " ")));
    currentColumn_ = 0;
    {
        const QScopedValueRollback<bool> meanwhile(resetting_, true);
        model_.setColumns(columns);
        grid_->fitColumns();
    }
    restoreSelection();
}

void ContentPage::showRow(const std::string& id, const std::string& field) {
    if (!model_.indexOf(id).isValid()) {
        search_->clear();
        model_.setFilter({});
    }
    if (id != current_) {
        current_ = id;
        currentColumn_ = 0;
        restoreSelection();
        grid_->scrollTo(grid_->currentIndex(), QAbstractItemView::PositionAtCenter);
    }
    if (!field.empty()) {
        docks_[0]->show();
        docks_[0]->raise();
        form_->focusField(field);
    }
}

void ContentPage::restoreSelection() {
    if (resetting_) {
        return;
    }
    const QModelIndex kept = model_.indexOf(current_, currentColumn_);
    grid_->selectionModel()->setCurrentIndex(kept.isValid() ? kept : model_.index(0, 0),
                                             QItemSelectionModel::ClearAndSelect);
    grid_->scrollTo(grid_->currentIndex());
    updateSelection();
}

void ContentPage::updateSelection() {
    if (resetting_) {
        return;
    }
    const QModelIndex index = grid_->currentIndex();
    current_ = index.isValid() ? model_.idAt(index.row()) : "";
    currentColumn_ = std::max(index.column(), 0);
    lastCurrent_[model_.table().name] = current_;
    for (QAction* action : needRows_) {
        action->setEnabled(index.isValid());
    }
    const std::size_t all = desk_.draft.tables().rows(model_.table().name).size();
    const std::size_t selected = grid_->selectedIds().size();
    QString text = std::cmp_equal(model_.rowCount(), all)
                       ? qt(counted(model_.rowCount(), "row"))
                       : tr("%1 of %2 rows").arg(model_.rowCount()).arg(all);
    text += selected > 1 ? tr(", %1 selected. What you type in a cell goes to all of them.").arg(selected)
                         : ". " + qt(model_.table().help);
    count_->setText(text);
    const std::size_t filters = model_.filter().values.size() + model_.filter().states.size();
    filter_->setText(filters > 0 ? tr("Filter (%1)").arg(filters) : tr("Filter"));
    form_->showRow(current());
    preview_->showRow(current());
    usagesSoon_.start();
}

void ContentPage::showUsages() {
    if (!usages_->visibleRegion().isEmpty()) {
        usages_->showUsages(services::usagesOf(desk_.draft.tables(), current()));
    }
}

} // namespace es::designer
