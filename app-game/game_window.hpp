// Puts the view-models and the QML together.
#pragma once

#include "game.hpp"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace es::game {

/// A QML engine with the singletons that every window needs.
class Stage : public QQmlApplicationEngine {
public:
    explicit Stage(const QString& preferencesFile);

    /// Null if it could not be loaded.
    QQuickWindow* show(const QString& file, const QVariantMap& properties);

    Preferences* const preferences;
    Speaker* const speaker;
};

class GameWindow {
public:
    GameWindow(services::StoreWorker& store, const QString& preferencesFile);

    Game& game() { return *game_; }
    Stage& stage() { return stage_; }
    [[nodiscard]] QQuickWindow& window() const { return *window_; }

private:
    /// Declared first, since it must outlive the screens.
    std::unique_ptr<Game> game_;
    Stage stage_;
    QQuickWindow* window_;
};

/// Tells a player who has no terminal why the game cannot start, and waits until they have read it.
/// True if they would play the tutorials without a database.
bool showFailure(const QString& message);

} // namespace es::game
