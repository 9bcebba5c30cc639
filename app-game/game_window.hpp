// Puts the view-models and the QML together.
#pragma once

#include "game.hpp"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace es::game {

class GameWindow {
public:
    explicit GameWindow(services::StoreWorker& store);

    Game& game() { return game_; }
    QQmlEngine& engine() { return engine_; }
    [[nodiscard]] QQuickWindow& window() const;

private:
    Game game_;
    QQmlApplicationEngine engine_;
};

/// Tells a player who has no terminal why the game cannot start, and waits until they have read it.
/// True if they would play the tutorials without a database.
bool showFailure(const QString& message);

} // namespace es::game
