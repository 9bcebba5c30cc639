#include "game_window.hpp"

#include "art/icon_painter.hpp"
#include "art/scenery.hpp"
#include "base/error.hpp"

#include <QGuiApplication>
#include <QQuickImageProvider>
#include <QQuickWindow>

// Generated with the QML module. Calling it keeps the linker from dropping it.
void qml_register_types_EchoSpire(); // NOLINT(readability-identifier-naming)

namespace es::game {
namespace {

/// Answers image://art/KIND/RRGGBB/NAME.
class ArtProvider final : public QQuickImageProvider {
public:
    ArtProvider() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requested) override {
        const QString kind = id.section('/', 0, 0);
        const QColor colour("#" + id.section('/', 1, 1));
        const QString name = id.section('/', 2);
        const QSize wanted = requested.expandedTo({8, 8});
        QImage image;
        if (kind == "backdrop") {
            image = art::paintBackdrop(wanted, colour, hashText(name.toStdString()));
        } else {
            image = kind == "glow" ? art::paintGlow(wanted.width(), colour)
                                   : art::paintIcon(name, wanted.width(), colour);
        }
        *size = image.size();
        return image;
    }
};

void load(QQmlApplicationEngine& engine, const QString& file, const QVariantMap& properties) {
    [[maybe_unused]] static const bool registered = (qml_register_types_EchoSpire(), true);
    QGuiApplication::setWindowIcon(
        QPixmap::fromImage(art::paintIcon("crystal-shine", 128, QColor(0x7fd6e8))));
    engine.addImageProvider("art", new ArtProvider);
    engine.addImportPath(":/qt/qml");
    engine.setInitialProperties(properties);
    engine.load(QUrl("qrc:/qt/qml/EchoSpire/" + file));
}

} // namespace

GameWindow::GameWindow(services::StoreWorker& store) : game_(store) {
    load(engine_, "Main.qml", {{"game", QVariant::fromValue(&game_)}});
    if (engine_.rootObjects().isEmpty()) {
        fail("the interface could not be loaded; a Qt Quick module may be missing");
    }
}

QQuickWindow& GameWindow::window() const {
    return *qobject_cast<QQuickWindow*>(engine_.rootObjects().front());
}

bool showFailure(const QString& message) {
    QQmlApplicationEngine engine;
    load(engine, "Failure.qml", {{"message", message}});
    if (engine.rootObjects().isEmpty() || QGuiApplication::platformName() == "offscreen") {
        return false;
    }
    QGuiApplication::exec();
    return engine.rootObjects().front()->property("tutorialsWanted").toBool();
}

} // namespace es::game
