// The root view-model: saves, heroes, and the ways into a run.
#pragma once

#include "hero_maker.hpp"
#include "roster.hpp"
#include "run_model.hpp"

namespace es::game {

class Game : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the program")
    Q_PROPERTY(es::game::RunModel* run READ run CONSTANT)
    Q_PROPERTY(es::game::Roster* roster READ roster CONSTANT)
    Q_PROPERTY(es::game::HeroMaker* maker READ maker CONSTANT)
    Q_PROPERTY(es::game::ViewList* saves READ saves CONSTANT)
    Q_PROPERTY(QString page MEMBER page_ NOTIFY pageChanged)
    Q_PROPERTY(bool busy READ busy NOTIFY busyChanged)
    Q_PROPERTY(bool tutorialsOnly READ tutorialsOnly CONSTANT)
    Q_PROPERTY(QString iconCredit READ iconCredit CONSTANT)

public:
    explicit Game(services::StoreWorker& store);

    RunModel* run() { return &run_; }
    Roster* roster() { return &roster_; }
    HeroMaker* maker() { return &maker_; }
    ViewList* saves() { return &saves_; }
    [[nodiscard]] const Play& play() const { return play_; }
    [[nodiscard]] bool busy() const { return jobs_ > 0; }
    /// There is no database to keep a run in.
    [[nodiscard]] bool tutorialsOnly() const { return store_.location() == store::kInMemory; }
    static QString iconCredit();

    /// Loads what is stored now, and then shows "menu", "heroes" or "creation". Without heroes, "heroes" is
    /// "creation".
    Q_INVOKABLE void go(const QString& page);
    /// Stores the maker's hero, and starts its tutorial or shows it among the heroes.
    Q_INVOKABLE void createHero(const QString& name, bool tutorial);
    // For the roster's hero, at its tier. An empty seed is a random one.
    Q_INVOKABLE void begin(const QString& seed);
    Q_INVOKABLE void beginTutorial();
    Q_INVOKABLE void continueHero();

    Q_INVOKABLE void beginDaily();
    Q_INVOKABLE void resume(int saveIndex);
    /// After a finished run, its hero is shown.
    Q_INVOKABLE void leaveRun();

Q_SIGNALS:
    void pageChanged();
    void busyChanged();
    void notice(const QString& text);

private:
    /// Runs `job(database)` off this thread; the game is busy until `done(result)` has run.
    template <class Job, class Done>
    void work(Job job, Done done);
    void open(std::function<services::Session(store::Database&)> job);
    void complain(const QString& cause);

    services::StoreWorker& store_;
    Play play_;
    RunModel run_;
    Roster roster_;
    HeroMaker maker_;
    ViewList saves_;
    std::vector<store::SavedRun> savedRuns_;
    QString page_ = "menu";
    int jobs_ = 0;
};

} // namespace es::game
