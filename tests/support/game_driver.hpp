// Plays the real game window with clicks or keys.
#pragma once

#include "game_window.hpp"
#include "spire/bots/policy.hpp"

#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

#include <set>

namespace es::test {

/// Whatever cannot be done throws an Error.
class GameDriver {
public:
    enum class Input : std::uint8_t { Mouse, Keyboard };

    /// Without a file of preferences, animation is instant and nothing sways.
    explicit GameDriver(const QString& database, Input input = Input::Mouse, const QString& preferences = {});
    ~GameDriver();
    GameDriver(const GameDriver&) = delete;
    GameDriver& operator=(const GameDriver&) = delete;

    /// Waits for a visible, enabled item.
    QQuickItem* item(const QString& name);
    [[nodiscard]] bool shows(const QString& name) const;
    QString text(const QString& name) { return item(name)->property("text").toString(); }
    /// Every item that is visible.
    [[nodiscard]] QList<QQuickItem*> items() const;
    QPoint middleOf(const QString& name);

    /// Clicks it, or walks the focus to it and presses Enter.
    void activate(const QString& name);
    void hover(const QString& name);
    /// Presses on it and moves there, without letting go.
    void drag(const QString& name, QPoint to);
    void release(QPoint at);
    void press(Qt::Key key);
    void type(const QString& field, const QString& text);
    /// As the settings screen would.
    void prefer(const char* setting, const QVariant& value) {
        game_.stage().preferences->setProperty(setting, value);
    }
    /// Waits until nothing is being loaded, painted or acted out.
    void settle();

    /// From the title to a filled-in hero. Classes and factions count in the order of their ids.
    void designHero(const QString& name, int heroClass, int faction);
    /// From the title to the map of a new hero's run, without a quest.
    void beginRun(const QString& name, const QString& seed, int heroClass = 0, int faction = 0);
    void leaveRun();
    /// Carries out a command through the screens.
    void perform(spire::Command command);
    /// Lets the greedy bot decide until the run is over.
    void playToEnd();
    /// Lets a bot play past the screens, until `reached` holds or the run is over. True if it holds.
    bool skipTo(const std::function<bool(const spire::Run&)>& reached,
                spire::PolicyKind bot = spire::PolicyKind::Heuristic);

    const spire::Run& run() { return *game().play().run(); }
    game::Game& game() { return game_.game(); }
    [[nodiscard]] QQuickWindow& window() const { return game_.window(); }

    /// All that Qt has warned of since the driver was made.
    QStringList warnings;
    std::set<spire::Room> roomsSeen;
    std::set<spire::Command::Kind> kindsSent;

private:
    QString preferencesFile(const QString& given);
    void use(const QString& name, spire::Command command);

    QTemporaryDir folder_;
    services::StoreWorker store_;
    game::GameWindow game_;
    Input input_;
    int uses_ = 0;
    spire::Mind mind_;
};

} // namespace es::test
