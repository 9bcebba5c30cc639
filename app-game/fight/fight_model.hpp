// The view-model of a fight: it takes the player's moves at once, and lets the screen catch up with them.
#pragma once

#include "fight/director.hpp"
#include "fight/field_model.hpp"
#include "fight/hand_model.hpp"
#include "fight/means_model.hpp"
#include "run/play.hpp"
#include "stage/speaker.hpp"

namespace es::game {

class FightModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the run")
    Q_PROPERTY(es::game::FieldModel* field READ field CONSTANT)
    Q_PROPERTY(es::game::HandModel* hand READ hand CONSTANT)
    Q_PROPERTY(es::game::MeansModel* means READ means CONSTANT)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString constructPrompt MEMBER constructPrompt_ NOTIFY changed)
    Q_PROPERTY(int turn MEMBER turn_ NOTIFY changed)
    Q_PROPERTY(bool canUndo MEMBER canUndo_ NOTIFY changed)
    Q_PROPERTY(bool animating READ animating NOTIFY paceChanged)
    Q_PROPERTY(bool enemyTurn READ enemyTurn NOTIFY paceChanged)
    Q_PROPERTY(bool withholding MEMBER withholding_ NOTIFY paceChanged)
    Q_PROPERTY(bool aiming READ aiming NOTIFY aimChanged)
    Q_PROPERTY(bool warning READ warning NOTIFY aimChanged)
    Q_PROPERTY(int raisedCard READ raisedCard NOTIFY aimChanged)

public:
    FightModel(Play& play, const Preferences& preferences, Speaker& speaker);

    FieldModel* field() { return &field_; }
    HandModel* hand() { return &hand_; }
    MeansModel* means() { return &means_; }
    /// The screen has not caught up yet.
    [[nodiscard]] bool animating() const { return director_.running(); }
    /// On screen, the next hand is not dealt yet.
    [[nodiscard]] bool enemyTurn() const { return enemyTurn_; }
    [[nodiscard]] bool aiming() const { return aimed_.has_value(); }
    /// Ending the turn waits for a second press.
    [[nodiscard]] bool warning() const { return warning_; }
    /// The card that waits for its target, or -1.
    [[nodiscard]] int raisedCard() const;
    void update(const spire::Run& run, const std::vector<spire::Event>& events);

    /// Sends a card, ability or tonic on its way, or waits for `strike` if it has several enemies to pick
    /// from.
    void use(spire::Command::Kind kind, int index);

    Q_INVOKABLE void playCard(int card) { use(spire::Command::Kind::PlayCard, card); }
    Q_INVOKABLE void playCardAt(int card, int enemy) {
        send(spire::Command::of(spire::Command::Kind::PlayCard, card, enemy));
    }
    Q_INVOKABLE void useAbility(int kind) { use(spire::Command::Kind::UseAbility, kind); }
    Q_INVOKABLE void strike(int enemy);
    /// Puts back whatever waits for a target or a second press.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void chooseConstruct(int slot) {
        send(spire::Command::of(spire::Command::Kind::Choose, slot));
    }
    /// While the enemies move on screen, it only skips to the next hand.
    Q_INVOKABLE void endTurn();
    Q_INVOKABLE void undo() { play_.undo(); }
    /// Lets the screen catch up now.
    Q_INVOKABLE void hurry() { director_.hurry(); }
    /// Makes the hand show its numbers against this enemy; -1 for none.
    Q_INVOKABLE void aimAt(int enemy);

Q_SIGNALS:
    void changed();
    void paceChanged();
    void aimChanged();
    void turnBegan(const QString& text);
    void shuffled();

private:
    /// Null once the fight is over, though it may still be on screen.
    [[nodiscard]] const spire::Fight* fight() const;
    void send(spire::Command command);
    void await(std::optional<spire::Command> aimed, bool warning);
    void show(const Cue& cue, bool onTime);
    void settle();

    Play& play_;
    const Preferences& preferences_;
    Speaker& speaker_;
    FieldModel field_;
    HandModel hand_;
    MeansModel means_;
    Director director_;
    std::optional<spire::Command> aimed_;
    QString title_;
    QString constructPrompt_; ///< While the fight waits for a construct to be picked.
    int turn_ = 0;
    bool shown_ = false; ///< The models hold the fight that the next events belong to.
    bool canUndo_ = false;
    bool enemyTurn_ = false;
    bool withholding_ = false; ///< New cards wait until what brought them has been shown.
    bool warning_ = false;
};

} // namespace es::game
