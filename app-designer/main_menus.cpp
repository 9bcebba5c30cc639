// The main window's menus, and the box that jumps to anything.
#include "main_window.hpp"

#include "art/icon_set.hpp"
#include "editing/content_page.hpp"
#include "editing/effects_page.hpp"
#include "exchange/connect_dialog.hpp"
#include "exchange/file_menu.hpp"
#include "forms/picker.hpp"
#include "prompts.hpp"
#include "spire/effects/verb.hpp"
#include "versions/publish_dialog.hpp"
#include "widgets.hpp"

#include <QApplication>
#include <QDockWidget>
#include <QListWidget>
#include <QMenuBar>
#include <QStackedWidget>

namespace es::designer {

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open a database…"), QKeySequence::Open, this, &MainWindow::askForDatabase)
        ->setObjectName("openDatabase");
    file->addSeparator();
    addFileCommands(file, desk_, this, [this] { return contentPage_->current().first; });
    file->addSeparator();
    file->addAction(contentPage_->playtestAction());
    file->addAction(tr("P&ublish…"), QKeySequence("Ctrl+Shift+P"), this, &MainWindow::publish);
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = desk_.draft.undoStack().createUndoAction(this);
    QAction* redo = desk_.draft.undoStack().createRedoAction(this);
    undo->setObjectName("undo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setObjectName("redo");
    redo->setShortcuts(QKeySequence::Redo);
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addActions(contentPage_->editActions());
    connect(pages_, &QStackedWidget::currentChanged, this, [this] {
        for (QAction* action : contentPage_->editActions()) {
            action->setVisible(pages_->currentWidget() == contentPage_);
        }
    });
    addViewMenu();

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About"), this, [this] {
        tell(this, tr("EchoSpire Designer %1").arg(QApplication::applicationVersion()),
             tr("Free software under the GNU GPL, version 3 or later.\nCharts by QCustomPlot.\n%1")
                 .arg(qt(art::kIconCredit)));
    });
}

void MainWindow::askForDatabase() {
    auto* dialog = new ConnectDialog(desk_.settings, desk_.draft.location(), {}, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { Q_EMIT databaseChosen(dialog->location()); });
    dialog->open();
}

void MainWindow::addViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("&Jump to…"), QKeySequence("Ctrl+K"), this, &MainWindow::jump)->setObjectName("jump");
    view->addAction(tr("&Back"), QKeySequence::Back, this,
                    [this] {
                        if (!trail_.empty()) {
                            const std::size_t length = trail_.size();
                            showRow(content::RowKey(trail_.back()), {});
                            trail_.resize(length - 1);
                        }
                    })
        ->setObjectName("back");
    view->addSeparator();
    for (const QDockWidget* dock : contentPage_->findChildren<QDockWidget*>()) {
        view->addAction(dock->toggleViewAction());
    }
    view->addAction(tr("&Reset the layout"), contentPage_, &ContentPage::resetLayout)
        ->setObjectName("resetLayout");
}

void MainWindow::jump() {
    Picks picks;
    for (int page = 0; page < navigation_->count(); ++page) {
        picks.append(
            {QString("page/%1").arg(page), navigation_->item(page)->text(), tr("Page"), "open-book"});
    }
    picks += picksOfAllRows(desk_.draft);
    for (const spire::Verb& verb : spire::verbs()) {
        picks.append({"effect/" + qt(verb.id), captionOf(verb.id), tr("Effects · %1").arg(qt(verb.help)),
                      "spell-book"});
    }
    auto* popup = new SearchPopup(this, picks, [this](const QString& id) {
        const content::RowKey row = rowOfPick(id);
        if (row.first == "page") {
            navigation_->setCurrentRow(qt(row.second).toInt());
        } else if (row.first == "effect") {
            showPage(effectsPage_);
            effectsPage_->showVerb(qt(row.second));
        } else {
            showRow(row, {});
        }
    });
    popup->open({mapToGlobal(QPoint((width() - popup->width()) / 2, 60)), QSize(1, 1)});
}

void MainWindow::publish() {
    (new PublishDialog(desk_, this))->open();
}

} // namespace es::designer
