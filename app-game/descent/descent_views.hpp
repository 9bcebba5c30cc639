// The values that the Abyss hands to QML.
#pragma once

#include "abyss/rules/descent.hpp"
#include "views.hpp"

namespace es::game {

/// A boon, a relic, a set bonus or a fusion.
struct GiftView {
    Q_GADGET
    QML_VALUE_TYPE(giftView)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString lore MEMBER lore CONSTANT)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(es::game::ArtView emblem MEMBER emblem CONSTANT)
    Q_PROPERTY(int tier MEMBER tier CONSTANT)
    Q_PROPERTY(QString set MEMBER set CONSTANT)
    Q_PROPERTY(QString bonus MEMBER bonus CONSTANT)

public:
    QString name;
    QString text;
    QString lore;
    QString icon;
    QColor colour{Qt::black};
    ArtView emblem;
    int tier = 0;  ///< Of a boon; otherwise 0.
    QString set;   ///< Its archetype, and how many of it the hero would have.
    QString bonus; ///< What else taking it would bring.

    bool operator==(const GiftView&) const = default;
};

/// The hero and the place, as the bars show them.
struct VitalsView {
    Q_GADGET
    QML_VALUE_TYPE(vitalsView)
    Q_PROPERTY(int hp MEMBER hp CONSTANT)
    Q_PROPERTY(int maxHp MEMBER maxHp CONSTANT)
    Q_PROPERTY(int level MEMBER level CONSTANT)
    Q_PROPERTY(double xp MEMBER xp CONSTANT)
    Q_PROPERTY(int attack MEMBER attack CONSTANT)
    Q_PROPERTY(int defence MEMBER defence CONSTANT)
    Q_PROPERTY(int critCharges MEMBER critCharges CONSTANT)
    Q_PROPERTY(QString indicator MEMBER indicator CONSTANT)
    Q_PROPERTY(bool indicating MEMBER indicating CONSTANT)
    Q_PROPERTY(int depth MEMBER depth CONSTANT)
    Q_PROPERTY(QString place MEMBER place CONSTANT)
    Q_PROPERTY(int streak MEMBER streak CONSTANT)
    Q_PROPERTY(QString streakName MEMBER streakName CONSTANT)
    Q_PROPERTY(QString tablet MEMBER tablet CONSTANT)

public:
    int hp = 0;
    int maxHp = 0;
    int level = 0;
    double xp = 0; ///< Of the level, from 0 to 1.
    int attack = 0;
    int defence = 0;
    int critCharges = 0;
    QString indicator; ///< What the class's mechanic says, such as CADENCE READY.
    bool indicating = false;
    int depth = 0;
    QString place;
    int streak = 0;
    QString streakName;
    QString tablet; ///< The text of one that the hero stands at.

    bool operator==(const VitalsView&) const = default;
};

/// Its name is empty where there is none.
struct BossView {
    Q_GADGET
    QML_VALUE_TYPE(bossView)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(double hp MEMBER hp CONSTANT)
    Q_PROPERTY(int phase MEMBER phase CONSTANT)
    Q_PROPERTY(bool shielded MEMBER shielded CONSTANT)

public:
    QString name;
    QString title;
    double hp = 0; ///< From 0 to 1.
    int phase = 0;
    bool shielded = false;

    bool operator==(const BossView&) const = default;
};

/// A class.
struct DelverView {
    Q_GADGET
    QML_VALUE_TYPE(delverView)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString lore MEMBER lore CONSTANT)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(es::game::FigureView figure MEMBER figure CONSTANT)
    Q_PROPERTY(QString figures MEMBER figures CONSTANT)
    Q_PROPERTY(QString abilityIcon MEMBER abilityIcon CONSTANT)

public:
    QString name;
    QString lore;
    QString icon;
    FigureView figure;
    QString figures; ///< Its HP, ATK, DEF and speed.
    QString abilityIcon;

    bool operator==(const DelverView&) const = default;
};

/// How a descent has gone.
struct SummaryView {
    Q_GADGET
    QML_VALUE_TYPE(summaryView)
    Q_PROPERTY(QString outcome MEMBER outcome CONSTANT)
    Q_PROPERTY(QString killer MEMBER killer CONSTANT)
    Q_PROPERTY(QString time MEMBER time CONSTANT)
    Q_PROPERTY(QString seed MEMBER seed CONSTANT)
    Q_PROPERTY(int kills MEMBER kills CONSTANT)
    Q_PROPERTY(int bosses MEMBER bosses CONSTANT)
    Q_PROPERTY(int bestStreak MEMBER bestStreak CONSTANT)
    Q_PROPERTY(double damage MEMBER damage CONSTANT)

public:
    QString outcome;
    QString killer;
    QString time;
    QString seed;
    int kills = 0;
    int bosses = 0;
    int bestStreak = 0;
    double damage = 0;

    bool operator==(const SummaryView&) const = default;
};

DelverView delverOf(const abyss::ClassDef& def);
VitalsView vitalsOf(const abyss::Descent& descent);
BossView bossOf(const abyss::Descent& descent);
SummaryView summaryOf(const abyss::Descent& descent);
/// "12:05".
QString clockText(int seconds);

GiftView giftOf(const abyss::Label& label, const abyss::Perks& perks);
QList<GiftView> offersOf(const abyss::Descent& descent);
/// Set bonuses and fusions, then boons, then relics.
QList<GiftView> giftsOf(const abyss::Descent& descent);

} // namespace es::game
