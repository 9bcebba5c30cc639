// What the bars, the cards and the banners of a descent show.
#pragma once

#include "descent/descent_play.hpp"
#include "descent/descent_views.hpp"
#include "view_list.hpp"

namespace es::game {

class DescentHud : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::DelverView delver MEMBER delver_ NOTIFY delverChanged)
    Q_PROPERTY(es::game::VitalsView vitals MEMBER vitals_ NOTIFY vitalsChanged)
    Q_PROPERTY(es::game::BossView boss MEMBER boss_ NOTIFY bossChanged)
    Q_PROPERTY(es::game::SummaryView summary MEMBER summary_ NOTIFY summaryChanged)
    Q_PROPERTY(es::game::ViewList* offers READ offers CONSTANT)
    Q_PROPERTY(es::game::ViewList* gifts READ gifts CONSTANT)
    // What is left of each wait, from 1 to 0.
    Q_PROPERTY(double dodgeWait MEMBER dodgeWait_ NOTIFY waitsChanged)
    Q_PROPERTY(double abilityWait MEMBER abilityWait_ NOTIFY waitsChanged)
    Q_PROPERTY(double streakWait MEMBER streakWait_ NOTIFY waitsChanged)
    Q_PROPERTY(double lockout MEMBER lockout_ NOTIFY waitsChanged)

public:
    explicit DescentHud(DescentPlay& play);

    ViewList* offers() { return &offers_; }
    ViewList* gifts() { return &gifts_; }

Q_SIGNALS:
    void delverChanged();
    void vitalsChanged();
    void bossChanged();
    void summaryChanged();
    void waitsChanged();
    void announced(const QString& title, const QString& text);

private:
    void showAll();
    void follow();
    void hear(const abyss::Events& events);

    DescentPlay& play_;
    DelverView delver_;
    VitalsView vitals_;
    BossView boss_;
    SummaryView summary_;
    ViewList offers_;
    ViewList gifts_;
    double dodgeWait_ = 0;
    double abilityWait_ = 0;
    double streakWait_ = 0;
    double lockout_ = 0;
    bool stale_ = false; ///< The lists and the summary are out of date.
};

} // namespace es::game
