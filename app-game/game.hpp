// The root view-model: saves, hero creation, and the way into a run.
#pragma once

#include "run_model.hpp"

namespace es::game {

class Game : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the program")
    Q_PROPERTY(es::game::RunModel* run READ run CONSTANT)
    Q_PROPERTY(es::game::ViewList* saves READ saves CONSTANT)
    Q_PROPERTY(es::game::ViewList* classes READ classes CONSTANT)
    Q_PROPERTY(es::game::ViewList* factions READ factions CONSTANT)
    Q_PROPERTY(bool busy MEMBER busy_ NOTIFY busyChanged)
    Q_PROPERTY(int maxNameLength READ maxNameLength CONSTANT)
    Q_PROPERTY(QString iconCredit READ iconCredit CONSTANT)

public:
    explicit Game(services::StoreWorker& store);

    RunModel* run() { return &run_; }
    ViewList* saves() { return &saves_; }
    ViewList* classes() { return &classes_; }
    ViewList* factions() { return &factions_; }
    [[nodiscard]] const Play& play() const { return play_; }
    static int maxNameLength() { return services::kMaxHeroName; }
    static QString iconCredit();

    /// Loads the saves, and the classes and factions of the newest content.
    Q_INVOKABLE void refresh();
    /// An empty seed is a random one.
    Q_INVOKABLE void begin(const QString& name, int classIndex, int factionIndex, const QString& seed);
    Q_INVOKABLE void resume(int saveIndex);
    Q_INVOKABLE void leaveRun();

Q_SIGNALS:
    void busyChanged();
    void notice(const QString& text);

private:
    void showSaves(std::vector<store::SavedRun> saves);
    void showHeroes(std::shared_ptr<const spire::Content> content);
    void open(std::function<services::Session(store::Database&)> job);
    void setBusy(bool busy);
    void complain(const QString& cause);

    services::StoreWorker& store_;
    Play play_;
    RunModel run_;
    ViewList saves_;
    ViewList classes_;
    ViewList factions_;
    std::vector<store::SavedRun> savedRuns_;
    std::shared_ptr<const spire::Content> content_;
    bool busy_ = false;
};

} // namespace es::game
