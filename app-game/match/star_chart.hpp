// The view-model of the star map: planets, fleets, the chosen planet and the fleet that is being made up.
#pragma once

#include "match/match_play.hpp"
#include "match/match_views.hpp"
#include "view_list.hpp"

#include <QRectF>

namespace es::game {

class StarChart : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::ViewList* stars READ stars CONSTANT)
    Q_PROPERTY(es::game::ViewList* courses READ courses CONSTANT)
    Q_PROPERTY(QRectF bounds MEMBER bounds_ NOTIFY changed)
    Q_PROPERTY(es::game::StarView chosen MEMBER chosenView_ NOTIFY changed)
    Q_PROPERTY(double range MEMBER range_ NOTIFY changed)
    Q_PROPERTY(double speed MEMBER speed_ NOTIFY changed)
    Q_PROPERTY(bool aiming READ aiming NOTIFY changed)
    Q_PROPERTY(es::game::SortieView sortie MEMBER sortie_ NOTIFY changed)
    Q_PROPERTY(int ships READ ships WRITE setShips NOTIFY shipsChanged)
    Q_PROPERTY(double odds READ odds NOTIFY shipsChanged)

public:
    explicit StarChart(MatchPlay& play);

    ViewList* stars() { return &stars_; }
    ViewList* courses() { return &courses_; }
    [[nodiscard]] int chosen() const { return chosen_; }
    [[nodiscard]] bool aiming() const { return target_ != galaxy::kNone; }
    [[nodiscard]] int ships() const { return ships_; }
    void setShips(int ships);
    /// That these ships take the target.
    [[nodiscard]] double odds() const;

    /// A click. From one's own planet it aims at another's in range; otherwise it chooses.
    Q_INVOKABLE void pick(int planet);
    Q_INVOKABLE void choose(int planet);
    /// Says why, if the chosen planet cannot send there.
    Q_INVOKABLE void aimAt(int planet);
    /// A drag from a planet to a place, in hops.
    Q_INVOKABLE void drag(int from, QPointF place);
    /// To the next planet that way: the target while aiming, and otherwise the choice.
    Q_INVOKABLE void step(QPointF direction);
    Q_INVOKABLE void nextOwn(int by);
    /// Aims at the nearest planet worth attacking or, while aiming, sends the fleet.
    Q_INVOKABLE void proceed();
    /// From this cycle on, sends all ships but as many as would stay now.
    Q_INVOKABLE void sendAlways();
    Q_INVOKABLE void cancel() { choose(chosen_); }
    /// Planets are shown as they were until the map has flown the fleets to them.
    Q_INVOKABLE void land();

Q_SIGNALS:
    void changed();
    void shipsChanged();
    /// A cycle's fleets are to be flown.
    void launched();
    /// This place should be in view.
    void looked(QPointF place);
    void notice(const QString& text);

private:
    [[nodiscard]] bool canReach(int planet) const;
    /// The player's ships that reach the target then, and so fight as one with these.
    [[nodiscard]] int alliesIn(int cycles) const;
    void turn();
    void refresh();
    void showCourses();
    void showSortie();

    MatchPlay& play_;
    ViewList stars_;
    ViewList courses_;
    QRectF bounds_;
    StarView chosenView_;
    SortieView sortie_;
    double range_ = 0;
    double speed_ = 0;
    int chosen_ = 0;
    int target_ = galaxy::kNone;
    int ships_ = 0;
    int seat_ = galaxy::kNone;
    bool flying_ = false;
};

} // namespace es::game
