#include "game_window.hpp"

#include "art/icon_painter.hpp"
#include "base/error.hpp"
#include "stage/sharing.hpp"
#include "stage/thrift.hpp"

#include <QGuiApplication>
#include <QQuickWindow>

// Generated with the QML module. Calling it keeps the linker from dropping it.
void qml_register_types_EchoSpire(); // NOLINT(readability-identifier-naming)

namespace es::game {

Stage::Stage(const QString& preferencesFile)
    : preferences(new Preferences(preferencesFile)), speaker(new Speaker(*preferences)) {
    [[maybe_unused]] static const bool registered = (qml_register_types_EchoSpire(), true);
    holdLittleMemory(*this);
    preferences->setParent(this);
    speaker->setParent(this);
    addImportPath(":/qt/qml");
}

QQuickWindow* Stage::show(const QString& file, const QVariantMap& properties) {
    QGuiApplication::setWindowIcon(
        QPixmap::fromImage(art::paintIcon("crystal-shine", 128, QColor(0x7fd6e8))));
    // Nearly everything here is blended, so a depth buffer costs more than it saves.
    qputenv("QSG_NO_DEPTH_BUFFER", "1");
    qputenv("QSG_NO_STENCIL_BUFFER", "1");
    setInitialProperties(properties);
    load(QUrl("qrc:/qt/qml/EchoSpire/" + file));
    return qobject_cast<QQuickWindow*>(rootObjects().value(0));
}

GameWindow::GameWindow(services::StoreWorker& store, const QString& preferencesFile)
    : stage_(preferencesFile) {
    game_ = std::make_unique<Game>(store, *stage_.preferences, *stage_.speaker);
    QObject::connect(new Sharing(store, &stage_), &Sharing::notice, game_.get(), &Game::notice);
    QObject::connect(stage_.preferences, &Preferences::notice, game_.get(), &Game::notice);
    window_ = stage_.show("Main.qml", {{"game", QVariant::fromValue(game_.get())}});
    if (window_ == nullptr) {
        fail("the interface could not be loaded; a Qt Quick module may be missing");
    }
    window_->installEventFilter(&game_->farewell());
}

bool showFailure(const QString& message) {
    Stage stage(Preferences::usualFile());
    const QQuickWindow* window = stage.show("Failure.qml", {{"message", message}});
    if (window == nullptr || QGuiApplication::platformName() == "offscreen") {
        return false;
    }
    QGuiApplication::exec();
    return window->property("tutorialsWanted").toBool();
}

} // namespace es::game
