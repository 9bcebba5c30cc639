// The view-model of one fighter. Its HP and Block follow the cues, and so may trail the rules' for a moment.
#pragma once

#include "fight/cues.hpp"
#include "spire/combat/intent.hpp"
#include "view_list.hpp"
#include "views.hpp"

namespace es::game {

class FighterModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the fight")
    Q_PROPERTY(es::game::ViewList* badges READ badges CONSTANT)
    Q_PROPERTY(es::game::FigureView figure MEMBER figure_ NOTIFY changed)
    Q_PROPERTY(QString name MEMBER name_ NOTIFY changed)
    Q_PROPERTY(bool minor MEMBER minor_ NOTIFY changed)
    Q_PROPERTY(QStringList intents MEMBER intents_ NOTIFY changed)
    Q_PROPERTY(QString damage MEMBER damage_ NOTIFY changed)
    Q_PROPERTY(QString notes MEMBER notes_ NOTIFY changed)
    Q_PROPERTY(int hp MEMBER hp_ NOTIFY healthChanged)
    Q_PROPERTY(int maxHp MEMBER maxHp_ NOTIFY healthChanged)
    Q_PROPERTY(int block MEMBER block_ NOTIFY healthChanged)
    Q_PROPERTY(bool standing MEMBER standing_ NOTIFY healthChanged)

public:
    ViewList* badges() { return &badges_; }
    /// For the hero, whom the fight has no row for.
    void dress(const QString& name, const FigureView& figure);
    void update(const spire::Fight& fight, spire::Seat seat, const spire::Intent& intent);
    /// For one that has just arrived, whatever the rest of the command does to it.
    void restore();
    /// For a seat that is empty now.
    void vacate();
    void take(const Cue& cue, bool onTime);

Q_SIGNALS:
    void changed();
    void healthChanged();
    /// Something to act out now; see Cue. `weight` is the share of its HP that a hit took.
    void cue(const QString& kind, const QString& text, double weight);

private:
    void updateIntent(const spire::Fight& fight, spire::Seat seat, const spire::Intent& intent);

    ViewList badges_;
    FigureView figure_;
    QString name_;
    int hp_ = 0;
    int maxHp_ = 1;
    int block_ = 0;
    bool standing_ = false;
    bool minor_ = false;  ///< A minion, or far weaker than another enemy.
    QStringList intents_; ///< Kinds that the theme has an icon for, such as "attack".
    QString damage_;
    QString notes_;
};

} // namespace es::game
