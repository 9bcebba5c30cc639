// The values that view-models hand to QML.
#pragma once

#include "services/looks.hpp"
#include "spire/text/notes.hpp"
#include "spire/text/rules_text.hpp"
#include "stage/art_view.hpp"

#include <QPointF>
#include <fmt/core.h>

namespace es::game {

struct CardView {
    Q_GADGET
    QML_VALUE_TYPE(cardView)
    Q_PROPERTY(es::game::ArtView art MEMBER art CONSTANT)
    Q_PROPERTY(es::game::ArtView outcome MEMBER outcome CONSTANT)
    Q_PROPERTY(es::game::ArtView emblem MEMBER emblem CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString spoken MEMBER spoken CONSTANT)
    Q_PROPERTY(QString lore MEMBER lore CONSTANT)
    Q_PROPERTY(QString notes MEMBER notes CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(int place MEMBER place CONSTANT)
    Q_PROPERTY(int price MEMBER price CONSTANT)
    Q_PROPERTY(bool open MEMBER open CONSTANT)
    Q_PROPERTY(bool aimed MEMBER aimed CONSTANT)
    Q_PROPERTY(bool taken MEMBER taken CONSTANT)

public:
    ArtView art;
    ArtView outcome; ///< What a splice would make of it.
    ArtView emblem;  ///< Its icon alone, in glass.
    QString name;
    QString text;
    QString spoken; ///< All that its picture says, for screen readers.
    QString lore;
    QString notes;
    QColor colour;
    int place = 0;    ///< In the pile, deck or offers that it is picked from; in a hand, among the cards that
                      ///< came with it.
    int price = 0;    ///< Below 0, what a shop pays for it.
    bool open = true; ///< It can be played, bought or picked now.
    bool aimed = false; ///< It goes at one enemy.
    bool taken = false;

    bool operator==(const CardView&) const = default;
};

/// A relic, status, mechanic or quest.
struct BadgeView {
    Q_GADGET
    QML_VALUE_TYPE(badgeView)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QString count MEMBER count CONSTANT)
    Q_PROPERTY(QString notes MEMBER notes CONSTANT)
    Q_PROPERTY(double fill MEMBER fill CONSTANT)
    Q_PROPERTY(bool harmful MEMBER harmful CONSTANT)

public:
    QString name;
    QString text;
    QString icon;
    QString count;
    QString notes;
    double fill = 0; ///< How far a quest has come, from 0 to 1.
    bool harmful = false;

    bool operator==(const BadgeView&) const = default;
};

/// A row of a list, mostly one to pick: a room's action, a class, a piece of news.
struct OptionView {
    Q_GADGET
    QML_VALUE_TYPE(optionView)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(QString lore MEMBER lore CONSTANT)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QString notes MEMBER notes CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(int price MEMBER price CONSTANT)
    Q_PROPERTY(int count MEMBER count CONSTANT)
    Q_PROPERTY(int place MEMBER place CONSTANT)
    Q_PROPERTY(bool open MEMBER open CONSTANT)
    Q_PROPERTY(bool marked MEMBER marked CONSTANT)

public:
    QString label;
    QString detail;
    QString lore;
    QString icon;
    QString notes;
    QColor colour{127, 214, 232};
    int price = 0;
    int count = 0;       ///< A figure that is shown with it.
    int place = -1;      ///< Of what it stands for, in that thing's own list.
    bool open = false;   ///< It can be acted on now.
    bool marked = false; ///< It stands out from its neighbours.

    bool operator==(const OptionView&) const = default;
};

/// The layers of a hero, a creature or a thing.
struct FigureView {
    Q_GADGET
    QML_VALUE_TYPE(figureView)
    Q_PROPERTY(es::game::ArtView body MEMBER body CONSTANT)
    Q_PROPERTY(es::game::ArtView halo MEMBER halo CONSTANT)
    Q_PROPERTY(es::game::ArtView token MEMBER token CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)

public:
    ArtView body;
    ArtView halo;
    ArtView token; ///< Floats over a hero's hand.
    QColor colour{Qt::black};

    bool operator==(const FigureView&) const = default;
};

struct SceneryView {
    Q_GADGET
    QML_VALUE_TYPE(sceneryView)
    Q_PROPERTY(es::game::ArtView sky MEMBER sky CONSTANT)
    Q_PROPERTY(es::game::ArtView far MEMBER far CONSTANT)
    Q_PROPERTY(es::game::ArtView near MEMBER near CONSTANT)
    Q_PROPERTY(es::game::ArtView floor MEMBER floor CONSTANT)
    Q_PROPERTY(es::game::ArtView mist MEMBER mist CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)

public:
    ArtView sky;
    ArtView far;
    ArtView near;
    ArtView floor;
    ArtView mist;
    QColor colour{Qt::black};

    bool operator==(const SceneryView&) const = default;
};

inline QString qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// Tooltips as one string: each note is its title, a line break, its text and kNoteEnd, which no content
/// holds.
inline constexpr QChar kNoteEnd = u'\x1e';
QString noteOf(const QString& title, const QString& text);
QString notesOf(const std::vector<spire::Note>& notes);

CardView cardViewOf(art::CardFace face, const std::vector<spire::Note>& notes = {}, bool open = true);
CardView cardViewOf(const spire::Content& content, spire::Card card, const spire::Fight* fight = nullptr,
                    std::optional<spire::Seat> target = {}, bool open = true);
CardView relicCardOf(const spire::Content& content, spire::Index relic, bool open = true);
CardView tonicCardOf(const spire::Content& content, spire::Index tonic, bool open = true);
/// Its tooltip starts with the card's own text.
BadgeView badgeOf(const CardView& card, const spire::Label& label);
BadgeView handlerBadgeOf(const spire::Content& content, spire::Index handler, int stacks, bool onEnemy);

FigureView figureOf(const art::HeroLook& hero);
FigureView creatureOf(const art::Look& look);
FigureView emblemOf(const art::Look& look);
SceneryView sceneryOf(const art::Look& realm);

} // namespace es::game
