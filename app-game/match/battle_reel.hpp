// The view-model of the last cycle's battles, each of which can be played through.
#pragma once

#include "match/match_play.hpp"
#include "match/match_views.hpp"

namespace es::game {

class BattleReel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(bool momentous MEMBER momentous_ NOTIFY changed)
    Q_PROPERTY(int place READ place WRITE turnTo NOTIFY changed)
    Q_PROPERTY(es::game::BattleView battle MEMBER battle_ NOTIFY changed)

public:
    explicit BattleReel(MatchPlay& play);

    [[nodiscard]] int count() const { return static_cast<int>(battles_.size()); }
    [[nodiscard]] int place() const { return place_; }
    void turnTo(int place);
    /// The ships that a side has left, after this share of the battle.
    Q_INVOKABLE int shipsLeft(bool attackers, double share) const;

Q_SIGNALS:
    void changed();

private:
    void load();

    MatchPlay& play_;
    std::vector<galaxy::Battle> battles_; ///< The player's first, and of those the ones for a homeworld.
    BattleView battle_;
    int place_ = 0;
    bool momentous_ = false; ///< The first is shown without being asked for.
};

} // namespace es::game
