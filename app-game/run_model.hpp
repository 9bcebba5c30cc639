// The view-model of a run: the hero, and the models of its screens.
#pragma once

#include "card_browser.hpp"
#include "fight_model.hpp"
#include "map_model.hpp"
#include "room_model.hpp"

namespace es::game {

class RunModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::FightModel* fight READ fight CONSTANT)
    Q_PROPERTY(es::game::MapModel* map READ map CONSTANT)
    Q_PROPERTY(es::game::RoomModel* room READ room CONSTANT)
    Q_PROPERTY(es::game::CardBrowser* browser READ browser CONSTANT)
    Q_PROPERTY(es::game::ViewList* relics READ relics CONSTANT)
    Q_PROPERTY(bool active MEMBER active_ NOTIFY changed)
    Q_PROPERTY(bool won MEMBER won_ NOTIFY changed)
    Q_PROPERTY(QString heroName MEMBER heroName_ NOTIFY changed)
    Q_PROPERTY(QString heroTitle MEMBER heroTitle_ NOTIFY changed)
    Q_PROPERTY(QString seed MEMBER seed_ NOTIFY changed)
    Q_PROPERTY(int hp MEMBER hp_ NOTIFY changed)
    Q_PROPERTY(int maxHp MEMBER maxHp_ NOTIFY changed)
    Q_PROPERTY(int gold MEMBER gold_ NOTIFY changed)
    Q_PROPERTY(int floor MEMBER floor_ NOTIFY changed)
    Q_PROPERTY(int realm MEMBER realm_ NOTIFY changed)
    Q_PROPERTY(int deckSize MEMBER deckSize_ NOTIFY changed)
    Q_PROPERTY(int fightsWon MEMBER fightsWon_ NOTIFY changed)

public:
    explicit RunModel(Play& play);

    FightModel* fight() { return &fight_; }
    MapModel* map() { return &map_; }
    RoomModel* room() { return &room_; }
    CardBrowser* browser() { return &browser_; }
    ViewList* relics() { return &relics_; }

    Q_INVOKABLE void abandon();

Q_SIGNALS:
    void changed();

private:
    void update(const std::vector<spire::Event>& events);

    Play& play_;
    CardBrowser browser_;
    FightModel fight_;
    MapModel map_;
    RoomModel room_;
    ViewList relics_;
    bool active_ = false;
    bool won_ = false;
    QString heroName_;
    QString heroTitle_;
    QString seed_;
    int hp_ = 0;
    int maxHp_ = 1;
    int gold_ = 0;
    int floor_ = 0;
    int realm_ = 0;
    int deckSize_ = 0;
    int fightsWon_ = 0;
};

} // namespace es::game
