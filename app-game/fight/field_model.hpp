// The view-model of everyone in a fight, and of what ending the turn would do to them.
#pragma once

#include "fight/fighter_model.hpp"

namespace es::game {

class FieldModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the fight")
    Q_PROPERTY(es::game::FighterModel* hero READ hero CONSTANT)
    Q_PROPERTY(es::game::FighterModel* ward READ ward CONSTANT)
    Q_PROPERTY(es::game::ViewList* enemies READ enemies CONSTANT)
    Q_PROPERTY(es::game::ViewList* constructs READ constructs CONSTANT)
    Q_PROPERTY(QString tier MEMBER tier_ NOTIFY changed)
    Q_PROPERTY(QString wardTask MEMBER wardTask_ NOTIFY changed)
    Q_PROPERTY(QString wardNotes MEMBER wardNotes_ NOTIFY changed)
    Q_PROPERTY(int incoming MEMBER incoming_ NOTIFY changed)
    Q_PROPERTY(int hpAtRisk MEMBER hpAtRisk_ NOTIFY changed)
    Q_PROPERTY(int leastHpAtRisk MEMBER leastHpAtRisk_ NOTIFY changed)
    Q_PROPERTY(int wardHpAtRisk MEMBER wardHpAtRisk_ NOTIFY changed)
    Q_PROPERTY(int livingEnemies MEMBER livingEnemies_ NOTIFY changed)
    Q_PROPERTY(bool hasConstructs MEMBER hasConstructs_ NOTIFY changed)

public:
    FieldModel();

    FighterModel* hero() { return fighters_.data(); }
    FighterModel* ward() { return &fighters_[spire::kWard]; }
    ViewList* enemies() { return &enemies_; }
    ViewList* constructs() { return &constructs_; }

    /// Forgets the last fight.
    void clear();
    /// Shows everyone as the rules have them.
    void update(const spire::Fight& fight);
    /// `fight` is as the cue's whole command left it.
    void take(const spire::Fight& fight, const Cue& cue, bool onTime);

Q_SIGNALS:
    void changed();

private:
    void seatEnemies(int count);

    std::array<FighterModel, spire::kSeats> fighters_;
    ViewList enemies_;
    ViewList constructs_;
    QString tier_;
    QString wardTask_; ///< Empty without a ward.
    QString wardNotes_;
    int incoming_ = 0;
    int hpAtRisk_ = 0;
    int leastHpAtRisk_ = 0;
    int wardHpAtRisk_ = 0;
    int livingEnemies_ = 0;
    bool hasConstructs_ = false; ///< Now, or earlier in this fight.
};

} // namespace es::game
