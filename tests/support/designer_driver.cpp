#include "support/designer_driver.hpp"

#include "look.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QTabBar>
#include <QTabWidget>

namespace es::test {

DesignerDriver::DesignerDriver(const QString& database)
    : store_(database.toStdString()),
      window_((designer::applyLook(), store_),
              QString::fromStdString(store::sideFile(store_.location(), ".ini"))) {
    window_.show();
    window_.activateWindow();
    waitForLabel("state", "is live");
}

void DesignerDriver::waitFor(const std::function<bool()>& condition, const std::string& what) {
    if (!QTest::qWaitFor(condition, 60'000)) {
        fail("waited in vain for {}", what);
    }
}

void DesignerDriver::waitForLabel(const QString& name, const QString& part) {
    waitFor([&] { return widget<QLabel>(name)->text().contains(part); }, part.toStdString());
}

QWidget* DesignerDriver::find(const QString& name) {
    QWidget* found = nullptr;
    waitFor(
        [&] {
            const QList<QWidget*> named = window_.findChildren<QWidget*>(name);
            const auto usable = std::ranges::find_if(
                named, [](const QWidget* each) { return each->isVisible() && each->isEnabled(); });
            found = usable == named.end() ? nullptr : *usable;
            return found != nullptr;
        },
        name.toStdString());
    return found;
}

void DesignerDriver::click(const QString& name) {
    QTest::mouseClick(find(name), Qt::LeftButton);
}

void DesignerDriver::type(const QString& name, const QString& text) {
    QWidget* field = find(name);
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
}

void DesignerDriver::pick(const QString& picker, const QString& text) {
    click(picker);
    search(text);
}

void DesignerDriver::search(const QString& text) {
    type("pickSearch", text);
    QTest::keyClick(find("pickSearch"), Qt::Key_Return);
}

void DesignerDriver::trigger(const QString& action) {
    const QList<QAction*> named = window_.findChildren<QAction*>(action);
    if (named.isEmpty() || !named.back()->isEnabled()) {
        fail("{} is not on offer", action.toStdString());
    }
    named.back()->trigger();
}

void DesignerDriver::showTab(const QString& tabs, const QString& title) {
    auto* bar =
        widget<QTabWidget>(tabs) != nullptr ? widget<QTabWidget>(tabs)->tabBar() : widget<QTabBar>(tabs);
    for (int tab = 0; tab < bar->count(); ++tab) {
        if (bar->tabText(tab) == title) {
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        }
    }
}

void DesignerDriver::chooseFile(const QString& path) {
    // Typed keys would go to the list of completions.
    find("fileNameEdit")->setProperty("text", path);
    static_cast<QDialog*>(qobject_cast<QFileDialog*>(find("fileNameEdit")->window()))->accept();
}

void DesignerDriver::addRow(const QString& page, const QString& id) {
    select("navigation", page);
    click("newRow");
    type("newId", id);
    QTest::keyClick(find("newId"), Qt::Key_Return);
    QCoreApplication::processEvents();
}

QModelIndex DesignerDriver::clickCell(const QString& id, int column, Qt::KeyboardModifiers modifiers) {
    auto* grid = widget<QAbstractItemView>("grid");
    const QModelIndex cell = grid->model()
                                 ->match(grid->model()->index(0, 0), Qt::DisplayRole, id, 1, Qt::MatchExactly)
                                 .value(0)
                                 .siblingAtColumn(column);
    grid->scrollTo(cell);
    QTest::mouseClick(grid->viewport(), Qt::LeftButton, modifiers, grid->visualRect(cell).center());
    return cell;
}

void DesignerDriver::settle() {
    waitFor([&] { return window_.desk().draft.reviewedRevision().has_value(); }, "the review");
}

void DesignerDriver::select(const QString& view, const QString& text) {
    auto* list = widget<QAbstractItemView>(view);
    const auto matches = [&] {
        return list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, text);
    };
    waitFor([&] { return !matches().isEmpty(); }, text.toStdString());
    const QModelIndex line = matches().front();
    auto* modes = widget<QTabBar>("modes");
    for (int mode = 0; view == "navigation" && list->visualRect(line).isEmpty() && mode < modes->count();
         ++mode) {
        QTest::mouseClick(modes, Qt::LeftButton, {}, modes->tabRect(mode).center());
    }
    list->scrollTo(line);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(line).center());
}

QString DesignerDriver::dismissMessage() {
    const auto box = [] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()); };
    waitFor([&] { return box() != nullptr; }, "a message");
    const QString text = box()->text();
    QTest::keyClick(box(), Qt::Key_Escape);
    return text;
}

void DesignerDriver::publish(const QString& message) {
    click("publish");
    type("message", message);
    find("confirm");
    QTest::keyClick(find("message"), Qt::Key_Return);
    waitForLabel("state", "The draft equals it");
}

void DesignerDriver::screenshot(const QString& name) {
    if (const QString folder = qEnvironmentVariable("ECHOSPIRE_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(400);
        QWidget* dialog = QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                                       : QApplication::activeModalWidget();
        (dialog != nullptr ? dialog : &window_)->grab().save(folder + "/" + name + ".png");
    }
}

} // namespace es::test
