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
    Q_PROPERTY(es::game::FighterModel* ward READ ward CONSTANT)
    Q_PROPERTY(es::game::ViewList* enemies READ enemies CONSTANT)
    Q_PROPERTY(es::game::ViewList* constructs READ constructs CONSTANT)
    Q_PROPERTY(es::game::ViewList* hand READ hand CONSTANT)
    Q_PROPERTY(es::game::ViewList* abilities READ abilities CONSTANT)
    Q_PROPERTY(es::game::ViewList* foreseen READ foreseen CONSTANT)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString tier MEMBER tier_ NOTIFY changed)
    Q_PROPERTY(QString wardTask MEMBER wardTask_ NOTIFY changed)
    Q_PROPERTY(QString wardNotes MEMBER wardNotes_ NOTIFY changed)
    Q_PROPERTY(QString constructPrompt MEMBER constructPrompt_ NOTIFY changed)
    Q_PROPERTY(int turn MEMBER turn_ NOTIFY changed)
    Q_PROPERTY(int energy MEMBER energy_ NOTIFY changed)
    Q_PROPERTY(int incoming MEMBER incoming_ NOTIFY changed)
    Q_PROPERTY(int hpAtRisk MEMBER hpAtRisk_ NOTIFY changed)
    Q_PROPERTY(QString riskText MEMBER riskText_ NOTIFY changed)
    Q_PROPERTY(int wardHpAtRisk MEMBER wardHpAtRisk_ NOTIFY changed)
    Q_PROPERTY(int livingEnemies MEMBER livingEnemies_ NOTIFY changed)
    Q_PROPERTY(int drawCount MEMBER drawCount_ NOTIFY changed)
    Q_PROPERTY(int discardCount MEMBER discardCount_ NOTIFY changed)
    Q_PROPERTY(int exhaustCount MEMBER exhaustCount_ NOTIFY changed)
    Q_PROPERTY(bool canPlay MEMBER canPlay_ NOTIFY changed)
    Q_PROPERTY(bool hasConstructs MEMBER hasConstructs_ NOTIFY changed)
    Q_PROPERTY(int cueTime MEMBER cueTime_ NOTIFY changed)
    Q_PROPERTY(bool aiming READ aiming NOTIFY aimChanged)
    Q_PROPERTY(int raisedCard READ raisedCard NOTIFY aimChanged)

public:
    explicit FightModel(Play& play);

    FighterModel* hero() { return fighters_.data(); }
    FighterModel* ward() { return &fighters_[spire::kWard]; }
    ViewList* enemies() { return &enemies_; }
    ViewList* constructs() { return &constructs_; }
    ViewList* hand() { return &hand_; }
    ViewList* abilities() { return &abilities_; }
    ViewList* foreseen() { return &foreseen_; }
    [[nodiscard]] bool aiming() const { return aimed_.has_value(); }
    /// The card that waits for its target, or -1.
    [[nodiscard]] int raisedCard() const;
    void update(const spire::Run& run, const std::vector<spire::Event>& events);

    /// Sends a card, ability or tonic on its way, or waits for `strike` if it has several enemies to pick
    /// from.
    void use(spire::Command::Kind kind, int index);

    Q_INVOKABLE void playCard(int card) { use(spire::Command::Kind::PlayCard, card); }
    Q_INVOKABLE void useAbility(int kind) { use(spire::Command::Kind::UseAbility, kind); }
    Q_INVOKABLE void strike(int enemy);
    Q_INVOKABLE void cancelAim();
    Q_INVOKABLE void chooseConstruct(int slot);
    Q_INVOKABLE void endTurn();
    /// Makes the hand show its numbers against this enemy; -1 for none.
    Q_INVOKABLE void aimAt(int enemy);

Q_SIGNALS:
    void changed();
    void aimChanged();

private:
    void send(spire::Command command);
    void setAim(std::optional<spire::Command> command);
    void showFighters(const spire::Run& run);
    void showHand(const spire::Fight& fight, std::optional<spire::Seat> target);
    void showAbilities(const spire::Fight& fight);

    Play& play_;
    std::array<FighterModel, spire::kSeats> fighters_;
    ViewList enemies_;
    ViewList constructs_;
    ViewList hand_;
    ViewList abilities_;
    ViewList foreseen_;
    std::optional<spire::Command> aimed_;
    QString title_;
    QString tier_;
    QString wardTask_; ///< Empty without a ward.
    QString wardNotes_;
    QString riskText_;        ///< "7", or with chance "3 to 7".
    QString constructPrompt_; ///< While the fight waits for a construct to be picked.
    int turn_ = 0;
    int energy_ = 0;
    int incoming_ = 0;
    int hpAtRisk_ = 0;
    int wardHpAtRisk_ = 0;
    int livingEnemies_ = 0;
    int drawCount_ = 0;
    int discardCount_ = 0;
    int exhaustCount_ = 0;
    bool canPlay_ = false;
    bool hasConstructs_ = false; ///< Now, or earlier in this fight.
    int cueTime_ = 0;            ///< When the last command's last cue starts, in ms.
};

} // namespace es::game
