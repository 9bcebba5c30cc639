// The values that view-models hand to QML.
#pragma once

#include "spire/combat/fight.hpp"
#include "spire/text/notes.hpp"
#include "spire/text/rules_text.hpp"

#include <QPointF>
#include <QtQmlIntegration>
#include <fmt/core.h>

namespace es::game {

struct CardView {
    Q_GADGET
    QML_VALUE_TYPE(cardView)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QString cost MEMBER cost CONSTANT)
    Q_PROPERTY(QString type MEMBER type CONSTANT)
    Q_PROPERTY(QString rarity MEMBER rarity CONSTANT)
    Q_PROPERTY(QString notes MEMBER notes CONSTANT)
    Q_PROPERTY(QString variant MEMBER variant CONSTANT)
    Q_PROPERTY(int costChange MEMBER costChange CONSTANT)
    Q_PROPERTY(int place MEMBER place CONSTANT)
    Q_PROPERTY(int value MEMBER value CONSTANT)
    Q_PROPERTY(bool spliced MEMBER spliced CONSTANT)
    Q_PROPERTY(bool open MEMBER open CONSTANT)

public:
    QString name;
    QString text;
    QString icon;
    QString cost;
    QString type;
    QString rarity;
    QString notes;
    QString variant;    ///< "anomaly", "echo" or nothing.
    int costChange = 0; ///< From its printed cost.
    int place = 0;      ///< In the pile or deck that it is picked from.
    int value = 0;      ///< What a shop pays for it.
    bool spliced = false;
    bool open = false; ///< It can be played, bought or picked now.
};

/// A relic, status, mechanic, tonic or quest.
struct BadgeView {
    Q_GADGET
    QML_VALUE_TYPE(badgeView)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QString count MEMBER count CONSTANT)
    Q_PROPERTY(QString notes MEMBER notes CONSTANT)
    Q_PROPERTY(bool harmful MEMBER harmful CONSTANT)

public:
    QString name;
    QString text;
    QString icon;
    QString count;
    QString notes;
    bool harmful = false;
};

struct AbilityView {
    Q_GADGET
    QML_VALUE_TYPE(abilityView)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QString notes MEMBER notes CONSTANT)
    Q_PROPERTY(QString caption MEMBER caption CONSTANT)
    Q_PROPERTY(int kind MEMBER kind CONSTANT)
    Q_PROPERTY(double fill MEMBER fill CONSTANT)
    Q_PROPERTY(bool open MEMBER open CONSTANT)

public:
    QString name;
    QString icon;
    QString notes;
    QString caption; ///< Its charge, its cooldown or its cost.
    int kind = 0;
    double fill = 0; ///< How near it is to ready, from 0 to 1.
    bool open = false;
};

struct OfferView {
    Q_GADGET
    QML_VALUE_TYPE(offerView)
    Q_PROPERTY(es::game::CardView card MEMBER card CONSTANT)
    Q_PROPERTY(int price MEMBER price CONSTANT)
    Q_PROPERTY(bool taken MEMBER taken CONSTANT)

public:
    CardView card; ///< A relic or a tonic is shown as a card of that type.
    int price = 0;
    bool taken = false;
};

/// Something to pick from a list: a room's action, a save, a class.
struct OptionView {
    Q_GADGET
    QML_VALUE_TYPE(optionView)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(QString lore MEMBER lore CONSTANT)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QString notes MEMBER notes CONSTANT)
    Q_PROPERTY(int price MEMBER price CONSTANT)
    Q_PROPERTY(bool open MEMBER open CONSTANT)

public:
    QString label;
    QString detail;
    QString lore;
    QString icon;
    QString notes;
    int price = 0;
    bool open = false;
};

struct NodeView {
    Q_GADGET
    QML_VALUE_TYPE(nodeView)
    Q_PROPERTY(QPointF place MEMBER place CONSTANT)
    Q_PROPERTY(QString type MEMBER type CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(bool visited MEMBER visited CONSTANT)
    Q_PROPERTY(bool current MEMBER current CONSTANT)
    Q_PROPERTY(int exit MEMBER exit CONSTANT)

public:
    QPointF place; ///< Within the unit square.
    QString type;  ///< Empty under the fog.
    QString name;
    bool visited = false;
    bool current = false;
    int exit = 0; ///< Its number among the nodes that can be entered now, from 1; else 0.
};

struct TrailView {
    Q_GADGET
    QML_VALUE_TYPE(trailView)
    Q_PROPERTY(QPointF from MEMBER from CONSTANT)
    Q_PROPERTY(QPointF to MEMBER to CONSTANT)
    Q_PROPERTY(bool walked MEMBER walked CONSTANT)
    Q_PROPERTY(bool open MEMBER open CONSTANT)
    Q_PROPERTY(bool revealed MEMBER revealed CONSTANT)

public:
    QPointF from;
    QPointF to;
    bool walked = false;
    bool open = false;
    bool revealed = false;
};

inline QString qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// Tooltips as one string: each note is its title, a line break, its text and kNoteEnd, which no content
/// holds.
inline constexpr QChar kNoteEnd = u'\x1e';
QString notesOf(const std::vector<spire::Note>& notes);

CardView cardViewOf(const spire::Content& content, spire::Card card, const spire::Fight* fight = nullptr,
                    std::optional<spire::Seat> target = {});
CardView relicCardOf(const spire::Content& content, spire::Index relic);
CardView tonicCardOf(const spire::Content& content, spire::Index tonic);
/// Its tooltip starts with the card's own text.
BadgeView badgeOf(const CardView& card);
BadgeView handlerBadgeOf(const spire::Content& content, spire::Index handler, int stacks, bool onEnemy);

} // namespace es::game
