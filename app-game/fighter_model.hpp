// The view-model of one fighter.
#pragma once

#include "spire/combat/intent.hpp"
#include "view_list.hpp"
#include "views.hpp"

namespace es::game {

class FighterModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the fight")
    Q_PROPERTY(es::game::ViewList* badges READ badges CONSTANT)
    Q_PROPERTY(QString name MEMBER name_ NOTIFY changed)
    Q_PROPERTY(QString icon MEMBER icon_ NOTIFY changed)
    Q_PROPERTY(int hp MEMBER hp_ NOTIFY changed)
    Q_PROPERTY(int maxHp MEMBER maxHp_ NOTIFY changed)
    Q_PROPERTY(int block MEMBER block_ NOTIFY changed)
    Q_PROPERTY(bool minor MEMBER minor_ NOTIFY changed)
    Q_PROPERTY(QStringList intents MEMBER intents_ NOTIFY changed)
    Q_PROPERTY(QString damage MEMBER damage_ NOTIFY changed)
    Q_PROPERTY(QString notes MEMBER notes_ NOTIFY changed)

public:
    ViewList* badges() { return &badges_; }
    void update(const spire::Fight& fight, spire::Seat seat, const spire::Label& label,
                const spire::Intent& intent);

    /// For a construct's slot that is empty now.
    void vacate();

Q_SIGNALS:
    void changed();
    /// Something to show `delay` ms from now. `kind` is "act", "hurt", "blocked", "heal", "block" or "word".
    void cue(const QString& kind, const QString& text, int delay);

private:
    void updateIntent(const spire::Fight& fight, spire::Seat seat, const spire::Intent& intent);

    ViewList badges_;
    QString name_;
    QString icon_;
    int hp_ = 0;
    int maxHp_ = 1;
    int block_ = 0;
    bool minor_ = false;  ///< A minion.
    QStringList intents_; ///< Kinds that the theme has an icon for, such as "attack".
    QString damage_;
    QString notes_;
};

} // namespace es::game
