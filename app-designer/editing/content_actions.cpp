// The content page's commands, and its tool bar.
#include "editing/content_page.hpp"

#include "content/sheet.hpp"
#include "editing/grid.hpp"
#include "editing/row_actions.hpp"
#include "prompts.hpp"
#include "trying/playtest_dialog.hpp"
#include "widgets.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QToolBar>
#include <QToolButton>

namespace es::designer {

void ContentPage::addCommands() {
    const auto add = [this](const char* name, const QString& text, const QKeySequence& keys,
                            const std::function<void()>& work) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, grid_, &Grid::finishTyping);
        connect(action, &QAction::triggered, this, work);
        editActions_.append(action);
        return action;
    };
    const auto table = [this] { return model_.table().name; };
    needRows_ = {add("copy", tr("&Copy"), QKeySequence::Copy, [this] { grid_->copy(); }),
                 add("copyRows", tr("Copy &whole rows, with a header"), QKeySequence("Ctrl+Shift+C"),
                     [this] { copyWholeRows(); })};
    add("paste", tr("&Paste"), QKeySequence::Paste, [this] { grid_->paste(); });
    // In a field of the form, these keys must not act on the grid.
    for (QAction* action : editActions_) {
        action->setShortcutContext(Qt::WidgetShortcut);
    }
    add("", {}, {}, [] {})->setSeparator(true);
    const QList<QAction*> onBar{
        add("newRow", tr("&New…"), QKeySequence::New, [=, this] { addRow(desk_, window(), table()); }),
        add("duplicateRow", tr("&Duplicate…"), QKeySequence("Ctrl+D"),
            [=, this] { duplicateRows(desk_, window(), table(), grid_->selectedIds()); }),
        add("renameRow", tr("Rena&me…"), QKeySequence("Ctrl+R"),
            [this] { renameRow(desk_, window(), current()); }),
        add("deleteRow", tr("De&lete"), {},
            [=, this] { deleteRows(desk_, window(), table(), grid_->selectedIds()); })};
    connect(grid_, &Grid::deletionWanted, onBar.back(), &QAction::trigger);
    needRows_ += onBar.mid(1);
    needRows_ += add("provisional", tr("Mark as pro&visional, or confirm"), QKeySequence("Ctrl+M"),
                     [=, this] { toggleProvisional(desk_, table(), grid_->selectedIds()); });
    needRows_ += add("revertRow", tr("Rever&t to the live version"), {}, [this] { revertSelection(); });
    add("", {}, {}, [] {})->setSeparator(true);
    add("find", tr("&Find"), QKeySequence::Find, [this] { search_->setFocus(Qt::ShortcutFocusReason); });
    needRows_ += add("findUsages", tr("Find u&sages"), QKeySequence("Ctrl+U"), [this] {
        docks_[2]->show();
        docks_[2]->raise();
    });
    grid_->addActions(editActions_);
    grid_->setContextMenuPolicy(Qt::ActionsContextMenu);

    playtest_ = new QAction(gameIcon("play-button", kGood), tr("&Playtest…"), this);
    playtest_->setObjectName("playtest");
    playtest_->setShortcut(Qt::Key_F5);
    connect(playtest_, &QAction::triggered, grid_, &Grid::finishTyping);
    connect(playtest_, &QAction::triggered, this,
            [this] { (new PlaytestDialog(desk_, current(), window()))->open(); });

    QToolBar* bar = addToolBar(tr("Commands"));
    bar->setObjectName("commands");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    title_->setWordWrap(false);
    title_->setMinimumWidth(170);
    bar->addWidget(title_);
    bar->addActions(onBar);
    bar->addSeparator();
    bar->addAction(playtest_);
    for (QAction* action : onBar + QList{playtest_}) {
        bar->widgetForAction(action)->setObjectName(action->objectName());
    }
}

void ContentPage::copyWholeRows() {
    content::Rows rows;
    for (const std::string& id : grid_->selectedIds()) {
        rows[id] = desk_.draft.tables().row(model_.table().name, id);
    }
    attempt(this, tr("Nothing was copied"),
            [&] { QApplication::clipboard()->setText(qt(content::sheetText(model_.table(), rows, '\t'))); });
}

void ContentPage::revertSelection() {
    const std::vector<std::string> selected = grid_->selectedIds();
    const std::set ids(selected.begin(), selected.end());
    content::RowChanges changes;
    std::ranges::copy_if(desk_.draft.review().unpublished, std::back_inserter(changes),
                         [&](const content::RowChange& change) {
                             return change.table == model_.table().name && ids.contains(change.id);
                         });
    revertRows(desk_, window(), changes);
}

} // namespace es::designer
