// The view-model of a fight.
#pragma once

#include "fighter_model.hpp"
#include "play.hpp"

namespace es::game {

class FightModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the run")
    Q_PROPERTY(es::game::FighterModel* hero READ hero CONSTANT)
    Q_PROPERTY(es::game::ViewList* enemies READ enemies CONSTANT)
    Q_PROPERTY(es::game::ViewList* hand READ hand CONSTANT)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString tier MEMBER tier_ NOTIFY changed)
    Q_PROPERTY(int turn MEMBER turn_ NOTIFY changed)
    Q_PROPERTY(int energy MEMBER energy_ NOTIFY changed)
    Q_PROPERTY(int incoming MEMBER incoming_ NOTIFY changed)
    Q_PROPERTY(int hpAtRisk MEMBER hpAtRisk_ NOTIFY changed)
    Q_PROPERTY(int drawCount MEMBER drawCount_ NOTIFY changed)
    Q_PROPERTY(int discardCount MEMBER discardCount_ NOTIFY changed)
    Q_PROPERTY(int exhaustCount MEMBER exhaustCount_ NOTIFY changed)
    Q_PROPERTY(bool canPlay MEMBER canPlay_ NOTIFY changed)
    Q_PROPERTY(int cueTime MEMBER cueTime_ NOTIFY changed)

public:
    explicit FightModel(Play& play) : play_(play) {}

    FighterModel* hero() { return fighters_.data(); }
    ViewList* enemies() { return &enemies_; }
    ViewList* hand() { return &hand_; }
    void update(const spire::Run& run, const std::vector<spire::Event>& events);

    /// With `enemy` at -1, a card that needs a target takes the first living one.
    Q_INVOKABLE void playCard(int card, int enemy);
    Q_INVOKABLE void endTurn();
    /// Makes the hand show its numbers against this enemy; -1 for none.
    Q_INVOKABLE void aimAt(int enemy);

Q_SIGNALS:
    void changed();

private:
    void showHand(const spire::Fight& fight, std::optional<spire::Seat> target);
    void sendCues(const spire::Fight& fight, const std::vector<spire::Event>& events);

    Play& play_;
    std::array<FighterModel, spire::kMaxEnemies + 1> fighters_;
    ViewList enemies_;
    ViewList hand_;
    QString title_;
    QString tier_;
    int turn_ = 0;
    int energy_ = 0;
    int incoming_ = 0;
    int hpAtRisk_ = 0;
    int drawCount_ = 0;
    int discardCount_ = 0;
    int exhaustCount_ = 0;
    bool canPlay_ = false;
    int cueTime_ = 0; ///< When the last command's last cue starts, in ms.
};

} // namespace es::game
