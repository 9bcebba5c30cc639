// Plays the real game window with clicks or keys.
#pragma once

#include "game_window.hpp"
#include "spire/bots/policy.hpp"

#include <QQuickItem>
#include <QQuickWindow>

#include <set>

namespace es::test {

/// Whatever cannot be done throws an Error.
class GameDriver {
public:
    enum class Input : std::uint8_t { Mouse, Keyboard };

    explicit GameDriver(const QString& database, Input input = Input::Mouse);

    /// Waits for a visible, enabled item.
    QQuickItem* item(const QString& name);
    /// Clicks it, or walks the focus to it and presses Enter.
    void activate(const QString& name);
    void press(Qt::Key key);

    void type(const QString& field, const QString& text);

    /// From the title to a filled-in hero. Classes and factions count in the order of their ids.
    void designHero(const QString& name, int heroClass, int faction);
    /// From the title to the map of a new hero's run, without a quest.
    void beginRun(const QString& name, const QString& seed, int heroClass = 0, int faction = 0);
    void leaveRun();
    /// Carries out a command through the screens.
    void perform(spire::Command command);
    /// Lets the greedy bot decide until the run is over.
    void playToEnd();

    /// Saves a picture as $ECHOSPIRE_SCREENSHOTS/NAME.png, if that folder is set and it is the first of its
    /// name.
    void screenshot(const QString& name);

    const spire::Run& run();
    QQuickWindow& window() { return game_.window(); }

    QStringList warnings;
    std::set<spire::Room> roomsSeen;
    std::set<spire::Command::Kind> kindsSent;

private:
    void chooseOption(spire::Command command);
    void use(const QString& name, spire::Command command);

    services::StoreWorker store_;
    game::GameWindow game_;
    Input input_;
    QSet<QString> pictured_;
};

} // namespace es::test
