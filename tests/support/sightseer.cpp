#include "support/sightseer.hpp"

#include "base/error.hpp"

#include <QAccessible>
#include <QDir>
#include <QTest>

namespace es::test {
namespace {

bool scrolls(const QQuickItem* item) {
    return item != nullptr && (item->clip() || scrolls(item->parentItem()));
}

QString faultOf(QQuickItem& item, const QRectF& window) {
    if (item.activeFocusOnTab() && item.isEnabled()) {
        const QAccessibleInterface* control = QAccessible::queryAccessibleInterface(&item);
        if (control == nullptr ||
            control->text(control->state().passwordEdit != 0 ? QAccessible::Description : QAccessible::Name)
                .isEmpty() ||
            control->role() == QAccessible::NoRole) {
            return "has no accessible name or role";
        }
    }
    if (!item.inherits("QQuickText") || item.property("text").toString().isEmpty()) {
        return {};
    }
    if (item.property("textFormat").toInt() != Qt::PlainText) {
        return "may be read as markup";
    }
    if (item.property("truncated").toBool() || item.property("contentWidth").toDouble() > item.width() + 1) {
        return "is cut short";
    }
    if (item.property("lineCount").toInt() > 1 &&
        item.property("contentHeight").toDouble() > item.height() + 2) {
        return "overflows";
    }
    return scrolls(&item) || window.contains(item.mapRectToScene(item.boundingRect())) ? ""
                                                                                       : "leaves the window";
}

} // namespace

QString picturesFolder() {
    return qEnvironmentVariable("ECHOSPIRE_SCREENSHOTS");
}

void addShapes() {
    QTest::addColumn<QSize>("size");
    QTest::addColumn<int>("textSize");
    QTest::newRow("1280x720") << QSize(1'280, 720) << 0;
    QTest::newRow("1280x720-largest-text") << QSize(1'280, 720) << 2;
    for (const QSize size :
         picturesFolder().isEmpty()
             ? QList<QSize>()
             : QList<QSize>{{2'560, 1'440}, {1'440, 900}, {2'560, 1'080}, {3'840, 2'160}}) {
        QTest::addRow("%dx%d", size.width(), size.height()) << size << 0;
    }
}

Sightseer::Sightseer(const QString& database, QSize size, int textSize) : game(database) {
    game.prefer("textSize", textSize);
    game.window().setGeometry({{}, size});
    if (!QTest::qWaitFor([&] { return game.window().contentItem()->size() == QSizeF(size); })) {
        fail("the window did not take its size");
    }
}

void Sightseer::look(const QString& name) {
    // Messages, and numbers that float up from the fighters, are passing things that would hide the rest.
    if (game.shows("toast")) {
        QMetaObject::invokeMethod(game.item("toast"), "hide");
    }
    if (!QTest::qWaitFor([&] {
            return std::ranges::none_of(
                game.items(), [](const QQuickItem* item) { return item->property("lane").isValid(); });
        })) {
        fail("the fight's numbers do not fade");
    }
    game.settle();
    const QRectF window = QRectF({}, game.window().size()).adjusted(-1, -1, 1, 1);
    for (QQuickItem* item : game.items()) {
        if (const QString fault = faultOf(*item, window); !fault.isEmpty()) {
            faults.append(
                QString("%1: %2 \"%3\" %4")
                    .arg(name, item->metaObject()->className(), item->property("text").toString(), fault));
        }
    }
    if (const QDir folder(picturesFolder() + '/' + QTest::currentDataTag());
        !picturesFolder().isEmpty() && folder.mkpath(".")) {
        game.window().grabWindow().save(folder.filePath(name + ".jpg"), nullptr, 92);
    }
}

void Sightseer::peek(const QString& control, const QString& name) {
    game.activate(control);
    rest();
    look(name);
    game.press(Qt::Key_Escape);
}

void Sightseer::rest() {
    QTest::mouseMove(&game.window(), {game.window().width() * 3 / 5, 2});
}

} // namespace es::test
