// The root view-model: the pages outside a run, and the ways into one.
#pragma once

#include "descent/abyss_gate.hpp"
#include "farewell.hpp"
#include "lobby/compendium.hpp"
#include "lobby/hero_maker.hpp"
#include "lobby/history.hpp"
#include "lobby/invitation.hpp"
#include "lobby/online.hpp"
#include "lobby/roster.hpp"
#include "match/galaxy_gate.hpp"
#include "run/run_model.hpp"

namespace es::game {

class Game : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the program")
    Q_PROPERTY(es::game::RunModel* run READ run CONSTANT)
    Q_PROPERTY(es::game::AbyssGate* abyss READ abyss CONSTANT)
    Q_PROPERTY(es::game::GalaxyGate* galaxy READ galaxy CONSTANT)
    Q_PROPERTY(es::game::Roster* roster READ roster CONSTANT)
    Q_PROPERTY(es::game::HeroMaker* maker READ maker CONSTANT)
    Q_PROPERTY(es::game::History* history READ history CONSTANT)
    Q_PROPERTY(es::game::Invitation* invitation READ invitation CONSTANT)
    Q_PROPERTY(es::game::Online* online READ online CONSTANT)
    Q_PROPERTY(es::game::Compendium* compendium READ compendium CONSTANT)
    Q_PROPERTY(es::game::SceneryView scenery READ scenery CONSTANT)
    Q_PROPERTY(es::game::RunView latest MEMBER latest_ NOTIFY pageChanged)
    Q_PROPERTY(QString page MEMBER page_ NOTIFY pageChanged)
    Q_PROPERTY(bool busy READ busy NOTIFY busyChanged)
    Q_PROPERTY(bool tutorialsOnly READ tutorialsOnly CONSTANT)

public:
    Game(services::StoreWorker& store, const Preferences& preferences, Speaker& speaker);

    RunModel* run() { return &run_; }
    AbyssGate* abyss() { return &abyss_; }
    GalaxyGate* galaxy() { return &galaxy_; }
    Roster* roster() { return &roster_; }
    HeroMaker* maker() { return &maker_; }
    History* history() { return &history_; }
    Invitation* invitation() { return &invitation_; }
    Online* online() { return &online_; }
    Compendium* compendium() { return &compendium_; }
    Play& play() { return play_; }
    Farewell& farewell() { return farewell_; }
    static SceneryView scenery() { return sceneryOf(services::titleLook()); }
    [[nodiscard]] bool busy() const { return errands_.busy(); }
    /// There is no database to keep a run in.
    [[nodiscard]] bool tutorialsOnly() const { return store_.location() == store::kInMemory; }

    /// Loads what is stored now, and then shows "menu", "heroes", "creation", "history", "daily", "code" or
    /// "online". Without heroes, "heroes" is "creation".
    Q_INVOKABLE void go(const QString& page) { load(page, {}); }
    // Likewise for the pages "abyss" and "galaxy".
    Q_INVOKABLE void goBelow();
    Q_INVOKABLE void goBeyond();
    /// Fills the compendium from the run's content, or else the newest.
    Q_INVOKABLE void openCompendium();
    Q_INVOKABLE void copy(const QString& text);

    /// Stores the maker's hero, and starts its tutorial or shows it among the heroes.
    Q_INVOKABLE void createHero(const QString& name, bool tutorial);
    // For the roster's hero, at its tier. An empty seed is a random one.
    Q_INVOKABLE void renameHero(const QString& name);
    Q_INVOKABLE void deleteHero();
    Q_INVOKABLE void begin(const QString& seed);
    Q_INVOKABLE void beginTutorial();

    Q_INVOKABLE void beginDaily();
    Q_INVOKABLE void beginShared(const QString& code);
    Q_INVOKABLE void resume(const QString& runId);
    /// An empty id is the run that has just ended.
    Q_INVOKABLE void watch(const QString& runId);
    Q_INVOKABLE void watchFile(const QUrl& file);
    void playtest(spire::Scenario scenario);
    /// The program was started for one playtest or replay, and leaving that ends it.
    void quitOnLeaving() { visiting_ = true; }
    /// After a finished run its hero is shown, and after a replay the page that it was opened from.
    Q_INVOKABLE void leaveRun();

Q_SIGNALS:
    void pageChanged();
    void busyChanged();
    void notice(const QString& text);

private:
    void turnTo(const QString& page);
    void load(const QString& page, const std::string& heroId);
    /// `job(database)` gives a Session or a Playback.
    template <class Job>
    void open(Job job);
    /// The same, after the server has had its say on content and saves.
    template <class Job>
    void openFresh(Job job);
    void connectOnline();

    services::StoreWorker& store_;
    Errands errands_;
    Play play_;
    RunModel run_;
    AbyssGate abyss_;
    GalaxyGate galaxy_;
    Roster roster_;
    HeroMaker maker_;
    History history_;
    Invitation invitation_;
    Online online_;
    Compendium compendium_;
    Farewell farewell_;
    std::shared_ptr<const spire::Content> content_;
    RunView latest_; ///< The open run that was played last.
    QString page_ = "menu";
    bool visiting_ = false;
};

} // namespace es::game
