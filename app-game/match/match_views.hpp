// The values that the Galaxy hands to QML.
#pragma once

#include "galaxy/rules/match.hpp"
#include "views.hpp"

namespace es::game {

/// A player, or nobody.
struct SideView {
    Q_GADGET
    QML_VALUE_TYPE(sideView)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)

public:
    QString name;
    QString icon;
    QColor colour{Qt::black};

    bool operator==(const SideView&) const = default;
};

/// A planet on the map.
struct StarView {
    Q_GADGET
    QML_VALUE_TYPE(starView)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QPointF place MEMBER place CONSTANT)
    Q_PROPERTY(es::game::ArtView art MEMBER art CONSTANT)
    Q_PROPERTY(int size MEMBER size CONSTANT)
    Q_PROPERTY(int ships MEMBER ships CONSTANT)
    Q_PROPERTY(es::game::SideView side MEMBER side CONSTANT)
    Q_PROPERTY(bool owned MEMBER owned CONSTANT)
    Q_PROPERTY(bool own MEMBER own CONSTANT)
    Q_PROPERTY(bool home MEMBER home CONSTANT)
    Q_PROPERTY(bool reachable MEMBER reachable CONSTANT)
    Q_PROPERTY(bool threatened MEMBER threatened CONSTANT)
    Q_PROPERTY(bool contested MEMBER contested CONSTANT)
    Q_PROPERTY(QString notes MEMBER notes CONSTANT)

public:
    QString name;
    QPointF place; ///< In hops.
    ArtView art;
    int size = 0;
    int ships = 0;
    SideView side;
    bool owned = false;
    bool own = false;
    bool home = false;
    bool reachable = false; ///< From the chosen planet, if that is the player's.
    bool threatened = false;
    bool contested = false; ///< It was fought over in the last cycle.
    QString notes;

    bool operator==(const StarView&) const = default;
};

/// A fleet, or a standing route.
struct CourseView {
    Q_GADGET
    QML_VALUE_TYPE(courseView)
    Q_PROPERTY(QPointF from MEMBER from CONSTANT)
    Q_PROPERTY(QPointF to MEMBER to CONSTANT)
    Q_PROPERTY(double before MEMBER before CONSTANT)
    Q_PROPERTY(double after MEMBER after CONSTANT)
    Q_PROPERTY(int ships MEMBER ships CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(es::game::ArtView art MEMBER art CONSTANT)

public:
    QPointF from;
    QPointF to;
    double before = 0; ///< The share of the way behind it a cycle ago.
    double after = 0;
    int ships = 0; ///< 0 for a route.
    QColor colour{Qt::black};
    ArtView art;

    bool operator==(const CourseView&) const = default;
};

/// The chosen planet.
struct PlanetView {
    Q_GADGET
    QML_VALUE_TYPE(planetView)
    Q_PROPERTY(es::game::StarView star MEMBER star CONSTANT)
    Q_PROPERTY(QString rating MEMBER rating CONSTANT)
    Q_PROPERTY(QString lore MEMBER lore CONSTANT)
    Q_PROPERTY(int garrison MEMBER garrison CONSTANT)
    Q_PROPERTY(QString gold MEMBER gold CONSTANT)
    Q_PROPERTY(QString ships MEMBER ships CONSTANT)
    Q_PROPERTY(QString research MEMBER research CONSTANT)
    Q_PROPERTY(QString yieldNotes MEMBER yieldNotes CONSTANT)
    Q_PROPERTY(int focus MEMBER focus CONSTANT)
    Q_PROPERTY(QString route MEMBER route CONSTANT)
    Q_PROPERTY(int shipPrice MEMBER shipPrice CONSTANT)
    Q_PROPERTY(int hireable MEMBER hireable CONSTANT)
    Q_PROPERTY(bool commanded MEMBER commanded CONSTANT)

public:
    StarView star;
    QString rating;
    QString lore;
    int garrison = 0;
    QString gold;
    QString ships;
    QString research;
    QString yieldNotes;
    int focus = 0;
    QString route; ///< Empty if it has none.
    int shipPrice = 0;
    int hireable = 0;
    bool commanded = false; ///< The player can give it orders.

    bool operator==(const PlanetView&) const = default;
};

/// A fleet that is being made up.
struct SortieView {
    Q_GADGET
    QML_VALUE_TYPE(sortieView)
    Q_PROPERTY(es::game::StarView target MEMBER target CONSTANT)
    Q_PROPERTY(QString source MEMBER source CONSTANT)
    Q_PROPERTY(int most MEMBER most CONSTANT)
    Q_PROPERTY(int enough MEMBER enough CONSTANT)
    Q_PROPERTY(int cycles MEMBER cycles CONSTANT)
    Q_PROPERTY(int defenders MEMBER defenders CONSTANT)
    Q_PROPERTY(double duel MEMBER duel CONSTANT)

public:
    StarView target;
    QString source;
    int most = 0;
    int enough = 0;
    int cycles = 0;
    int defenders = 0;
    double duel = 0;

    bool operator==(const SortieView&) const = default;
};

/// A player, and how they stand.
struct PowerView {
    Q_GADGET
    QML_VALUE_TYPE(powerView)
    Q_PROPERTY(es::game::SideView side MEMBER side CONSTANT)
    Q_PROPERTY(int planets MEMBER planets CONSTANT)
    Q_PROPERTY(int ships MEMBER ships CONSTANT)
    Q_PROPERTY(int tech MEMBER tech CONSTANT)
    Q_PROPERTY(QString status MEMBER status CONSTANT)
    Q_PROPERTY(bool alive MEMBER alive CONSTANT)

public:
    SideView side;
    int planets = 0;
    int ships = 0;
    int tech = 0;
    QString status;
    bool alive = false;

    bool operator==(const PowerView&) const = default;
};

/// The player's own means.
struct TreasuryView {
    Q_GADGET
    QML_VALUE_TYPE(treasuryView)
    Q_PROPERTY(es::game::PowerView power MEMBER power CONSTANT)
    Q_PROPERTY(int cycle MEMBER cycle CONSTANT)
    Q_PROPERTY(int gold MEMBER gold CONSTANT)
    Q_PROPERTY(QString income MEMBER income CONSTANT)
    Q_PROPERTY(double progress MEMBER progress CONSTANT)
    Q_PROPERTY(QString techNotes MEMBER techNotes CONSTANT)

public:
    PowerView power;
    int cycle = 0;
    int gold = 0;
    QString income;
    double progress = 0; ///< Towards the next Tech Level.
    QString techNotes;

    bool operator==(const TreasuryView&) const = default;
};

struct BattleView {
    Q_GADGET
    QML_VALUE_TYPE(battleView)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(es::game::ArtView art MEMBER art CONSTANT)
    Q_PROPERTY(es::game::SideView attacker MEMBER attacker CONSTANT)
    Q_PROPERTY(es::game::SideView defender MEMBER defender CONSTANT)
    Q_PROPERTY(es::game::ArtView attackerShip MEMBER attackerShip CONSTANT)
    Q_PROPERTY(es::game::ArtView defenderShip MEMBER defenderShip CONSTANT)
    Q_PROPERTY(int attackers MEMBER attackers CONSTANT)
    Q_PROPERTY(int defenders MEMBER defenders CONSTANT)
    Q_PROPERTY(QString terms MEMBER terms CONSTANT)
    Q_PROPERTY(QString verdict MEMBER verdict CONSTANT)
    Q_PROPERTY(bool captured MEMBER captured CONSTANT)

public:
    QString title;
    ArtView art;
    SideView attacker;
    SideView defender;
    ArtView attackerShip;
    ArtView defenderShip;
    int attackers = 0;
    int defenders = 0;
    QString terms;
    QString verdict;
    bool captured = false;

    bool operator==(const BattleView&) const = default;
};

/// In a match that has not begun.
struct SeatView {
    Q_GADGET
    QML_VALUE_TYPE(seatView)
    Q_PROPERTY(es::game::SideView side MEMBER side CONSTANT)
    Q_PROPERTY(int kind MEMBER kind CONSTANT)
    Q_PROPERTY(QString holder MEMBER holder CONSTANT)

public:
    SideView side;
    int kind = 0; ///< 0 is empty, 1 a person, and the rest are the AIs.
    QString holder;

    bool operator==(const SeatView&) const = default;
};

/// A match in the list.
struct MatchView {
    Q_GADGET
    QML_VALUE_TYPE(matchView)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(es::game::SideView side MEMBER side CONSTANT)
    Q_PROPERTY(QString terms MEMBER terms CONSTANT)
    Q_PROPERTY(QString figures MEMBER figures CONSTANT)
    Q_PROPERTY(QString date MEMBER date CONSTANT)
    Q_PROPERTY(QString verb MEMBER verb CONSTANT)
    Q_PROPERTY(bool running MEMBER running CONSTANT)

public:
    QString name;
    SideView side;
    QString terms;
    QString figures;
    QString date;
    QString verb;
    bool running = false; ///< Leaving it is to resign.

    bool operator==(const MatchView&) const = default;
};

SideView sideOf(const galaxy::Label& faction);
SideView sideOf(const galaxy::Match& match, int seat);
PowerView powerOf(const galaxy::Match& match, int seat);
/// As `seat` sees it, with `chosen` chosen.
StarView starOf(const galaxy::Match& match, int planet, int seat, int chosen);
QPointF placeOf(const galaxy::Planet& planet);
/// "Turn-based", or the time for a cycle.
QString paceText(int seconds);
/// "1 cycle", "2 cycles".
QString cyclesText(int cycles);

} // namespace es::game
