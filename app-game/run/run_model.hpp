// The view-model of a run: the hero, and the models of its screens.
#pragma once

#include "run/adviser.hpp"
#include "run/chronicle.hpp"
#include "run/map_model.hpp"
#include "run/replay_model.hpp"

namespace es::game {

class RunModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::FightModel* fight READ fight CONSTANT)
    Q_PROPERTY(es::game::MapModel* map READ map CONSTANT)
    Q_PROPERTY(es::game::RoomModel* room READ room CONSTANT)
    Q_PROPERTY(es::game::CardBrowser* browser READ browser CONSTANT)
    Q_PROPERTY(es::game::Adviser* adviser READ adviser CONSTANT)
    Q_PROPERTY(es::game::ReplayModel* replay READ replay CONSTANT)
    Q_PROPERTY(es::game::ViewList* log READ log CONSTANT)
    Q_PROPERTY(es::game::ViewList* relics READ relics CONSTANT)
    Q_PROPERTY(es::game::ViewList* tonics READ tonics CONSTANT)
    Q_PROPERTY(es::game::ViewList* quests READ quests CONSTANT)
    Q_PROPERTY(es::game::ViewList* scoreLines READ scoreLines CONSTANT)
    Q_PROPERTY(es::game::FigureView figure MEMBER figure_ NOTIFY changed)
    Q_PROPERTY(es::game::SceneryView scenery MEMBER scenery_ NOTIFY changed)
    Q_PROPERTY(QString portrait MEMBER portrait_ NOTIFY changed)
    Q_PROPERTY(QString heroNotes MEMBER heroNotes_ NOTIFY changed)
    Q_PROPERTY(QString beatText MEMBER beatText_ NOTIFY changed)
    Q_PROPERTY(QString beatHint MEMBER beatHint_ NOTIFY changed)
    Q_PROPERTY(bool tutorial MEMBER tutorial_ NOTIFY changed)
    Q_PROPERTY(bool playtest MEMBER playtest_ NOTIFY changed)
    Q_PROPERTY(int score MEMBER score_ NOTIFY changed)
    Q_PROPERTY(int tonicSlots MEMBER tonicSlots_ NOTIFY changed)
    Q_PROPERTY(bool active MEMBER active_ NOTIFY changed)
    Q_PROPERTY(bool won MEMBER won_ NOTIFY changed)
    Q_PROPERTY(QString heroName MEMBER heroName_ NOTIFY changed)
    Q_PROPERTY(QString heroTitle MEMBER heroTitle_ NOTIFY changed)
    Q_PROPERTY(QString seed MEMBER seed_ NOTIFY changed)
    Q_PROPERTY(QString code MEMBER code_ NOTIFY changed)
    Q_PROPERTY(int hp MEMBER hp_ NOTIFY changed)
    Q_PROPERTY(int maxHp MEMBER maxHp_ NOTIFY changed)
    Q_PROPERTY(int gold MEMBER gold_ NOTIFY changed)
    Q_PROPERTY(int floor MEMBER floor_ NOTIFY changed)
    Q_PROPERTY(int realm MEMBER realm_ NOTIFY changed)
    Q_PROPERTY(int deckSize MEMBER deckSize_ NOTIFY changed)

public:
    RunModel(Play& play, const Preferences& preferences, Speaker& speaker);

    FightModel* fight() { return &fight_; }
    MapModel* map() { return &map_; }
    RoomModel* room() { return &room_; }
    CardBrowser* browser() { return &browser_; }
    Adviser* adviser() { return &adviser_; }
    ReplayModel* replay() { return &replay_; }
    ViewList* log() { return &log_; }
    ViewList* relics() { return &relics_; }
    ViewList* tonics() { return &tonics_; }
    ViewList* quests() { return &quests_; }
    ViewList* scoreLines() { return &scoreLines_; }

    Q_INVOKABLE void useTonic(int place);
    Q_INVOKABLE void dropTonic(int place);
    Q_INVOKABLE void abandon();

Q_SIGNALS:
    void changed();

private:
    void update(const std::vector<spire::Event>& events);
    void showLasting(const spire::Run& run);
    void showHero(const spire::Run& run);
    void showHoldings(const spire::Run& run);
    void showBeats(const spire::Run& run);

    Play& play_;
    CardBrowser browser_;
    FightModel fight_;
    MapModel map_;
    RoomModel room_;
    Adviser adviser_;
    ReplayModel replay_;
    Chronicle log_;
    ViewList relics_;
    ViewList tonics_;
    ViewList quests_;
    ViewList scoreLines_;
    FigureView figure_;
    SceneryView scenery_;
    QString portrait_;
    QString heroNotes_; ///< The class, the faction and the difficulty.
    QString beatText_;
    QString beatHint_;
    bool tutorial_ = false;
    bool playtest_ = false;
    int score_ = 0;
    int tonicSlots_ = 0;
    bool active_ = false;
    bool won_ = false;
    QString heroName_;
    QString heroTitle_;
    QString seed_;
    QString code_; ///< Shares the run; empty for a tutorial or a replay.
    int hp_ = 0;
    int maxHp_ = 1;
    int gold_ = 0;
    int floor_ = 0;
    int realm_ = 0;
    int deckSize_ = 0;
};

} // namespace es::game
