#include "support/designer_driver.hpp"

#include "widgets.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>

namespace es::test {

DesignerDriver::DesignerDriver(const QString& database)
    : store_(database.toStdString()), window_((designer::applyLook(), store_)) {
    window_.show();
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

void DesignerDriver::pick(const QString& combo, const QString& item) {
    auto* box = widget<QComboBox>(combo);
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(item), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void DesignerDriver::select(const QString& view, const QString& text) {
    auto* list = widget<QAbstractItemView>(view);
    const auto matches = [&] {
        return list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, text);
    };
    waitFor([&] { return !matches().isEmpty(); }, text.toStdString());
    const QModelIndex line = matches().front();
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
    screenshot("designer-publish");
    find("confirm");
    QTest::keyClick(find("message"), Qt::Key_Return);
    waitForLabel("state", "The draft equals it");
}

void DesignerDriver::screenshot(const QString& name) {
    if (const QString folder = qEnvironmentVariable("ECHOSPIRE_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(400);
        QWidget* dialog = QApplication::activeModalWidget();
        (dialog != nullptr ? dialog : &window_)->grab().save(folder + "/" + name + ".png");
    }
}

} // namespace es::test
