#include "services/looks.hpp"

#include "art/light.hpp"
#include "services/label_look.hpp"
#include "spire/text/rules_text.hpp"

#include <QCoreApplication>

namespace es::services {
namespace {

using namespace spire;

constexpr QColor kCommonGlass(140, 152, 186);
constexpr QColor kTonicGlass(110, 220, 160);

struct Plaque {
    Q_DECLARE_TR_FUNCTIONS(Plaque)

public:
    static QString of(CardType type) {
        return std::array{tr("Attack"), tr("Skill"), tr("Power"), tr("Status"), tr("Curse")}[ordinal(type)];
    }
};

QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

art::Trim trimOf(Rarity rarity) {
    switch (rarity) {
    case Rarity::Common: return art::Trim::Steel;
    case Rarity::Uncommon: return art::Trim::Silver;
    case Rarity::Rare:
    case Rarity::Boss: return art::Trim::Gold;
    default: return art::Trim::Iron;
    }
}

Face explained(std::vector<Note> notes, art::CardFace face) {
    face.keywords = QStringList{"Block", "Energy"};
    for (const Note& note : notes) {
        face.keywords.append(qt(note.title));
    }
    return {std::move(face), std::move(notes)};
}

/// Its own icon and image, in the colour and motif of the class or faction that it belongs to.
template <class Def>
art::Look ownedLook(const Content& content, const Def& def, const QColor& otherwise) {
    art::Look look = lookOf(def.label, otherwise);
    if (def.classId || def.factionId) {
        const art::Look owner = lookOf(def.classId ? content.classes[*def.classId].label
                                                   : content.factions[*def.factionId].label);
        look.colour = owner.colour;
        look.motif = owner.motif;
    }
    return look;
}

template <class Table, class Paint>
std::optional<art::Artwork> ofRow(const Table& table, std::string_view id, Paint paint) {
    const std::optional<Index> row = findRow(table, id);
    return row ? std::optional(paint(*row)) : std::nullopt;
}

art::Artwork emblemOf(const art::Look& look) {
    return art::portrait(art::emblem(look), look);
}

template <class Table>
std::optional<art::Artwork> emblemOf(const Table& table, std::string_view id, const QColor& colour) {
    return ofRow(table, id, [&](Index row) { return emblemOf(lookOf(table[row].label, colour)); });
}

} // namespace

art::Look lookOf(const Label& label, const QColor& colour) {
    return labelLook(label, colour);
}

art::Look enemyLook(const EnemyDef& enemy) {
    return lookOf(enemy.label, art::turned({232, 112, 96}, art::Whim(qt(enemy.label.id))(-80, 40)));
}

art::Look eventLook(const Label& event) {
    return lookOf(event, art::turned({191, 145, 245}, art::Whim(qt(event.id))(-90, 130)));
}

art::Look realmLook(const Content& content, int realm) {
    return lookOf(content.realms[realm].label, art::turned({63, 180, 200}, 100 * realm));
}

art::Look titleLook() {
    return {"crystal-growth", {84, 150, 236}, Motif::Shards, "title"};
}

art::HeroLook heroLook(const Content& content, const store::Hero& hero) {
    const auto of = [](const auto& table, const std::string& id) {
        const std::optional<Index> row = findRow(table, id);
        return lookOf(row ? table[*row].label : Label());
    };
    return {qt(hero.portrait), QColor(qt(hero.colour)), of(content.classes, hero.classId),
            of(content.factions, hero.factionId)};
}

Face cardFace(const Content& content, Card card, const Fight* fight, std::optional<Seat> target) {
    const CardDef& def = content.cards[card.def];
    art::Look look =
        ownedLook(content, def, def.type == CardType::Curse ? QColor(150, 84, 170) : kCommonGlass);
    if (content.has(card, Keyword::Anomaly)) {
        look.colour = {214, 232, 70};
    } else if (content.has(card, Keyword::Echo)) {
        look.colour = {190, 236, 250};
    }
    return explained(
        cardNotes(content, card),
        {.look = look,
         .frame = static_cast<art::Frame>(def.type),
         .trim = trimOf(def.rarity),
         .name = qt(cardName(content, card)),
         .kind = Plaque::of(def.type),
         .cost = qt(costText(content, card, fight)),
         .costChange = fight != nullptr && !def.xCost ? fight->costOf(card) - def.cost : -card.discount,
         .text = qt(cardText(content, card, fight, target)),
         .printedText = fight != nullptr ? qt(cardText(content, card)) : QString(),
         .spliced = card.splices != 0});
}

Face relicFace(const Content& content, Index relic) {
    const RelicDef& def = content.relics[relic];
    return explained(relicNotes(content, relic),
                     {.look = ownedLook(content, def, art::kGold),
                      .frame = art::Frame::Medal,
                      .trim = trimOf(def.rarity),
                      .name = qt(def.label.name),
                      .kind = def.rarity == Rarity::Boss ? Plaque::tr("Boss relic") : Plaque::tr("Relic"),
                      .text = qt(relicText(content, relic))});
}

Face tonicFace(const Content& content, Index tonic) {
    const TonicDef& def = content.tonics[tonic];
    return explained(
        playableNotes(content, def),
        {.look = lookOf(def.label, art::turned(kTonicGlass, art::Whim(qt(def.label.id))(-40, 160))),
         .frame = art::Frame::Medal,
         .trim = trimOf(def.rarity),
         .name = qt(def.label.name),
         .kind = Plaque::tr("Tonic"),
         .text = qt(tonicText(content, tonic))});
}

std::optional<art::Artwork> rowArtwork(const Content& content, std::string_view table, std::string_view id) {
    if (table == "cards") {
        return ofRow(content.cards, id, [&](Index row) { return art::card(cardFace(content, {row})); });
    }
    if (table == "relics") {
        return ofRow(content.relics, id, [&](Index row) { return art::card(relicFace(content, row)); });
    }
    if (table == "tonics") {
        return ofRow(content.tonics, id, [&](Index row) { return art::card(tonicFace(content, row)); });
    }
    if (table == "enemies") {
        return ofRow(content.enemies, id, [&](Index row) {
            const art::Look look = enemyLook(content.enemies[row]);
            return art::portrait(art::creature(look), look);
        });
    }
    if (table == "constructs") {
        return emblemOf(content.constructs, id, art::kGold);
    }
    if (table == "random_events") {
        return ofRow(content.events, id,
                     [&](Index row) { return emblemOf(eventLook(content.events[row].label)); });
    }
    if (table == "classes") {
        return emblemOf(content.classes, id, kCommonGlass);
    }
    return table == "factions" ? emblemOf(content.factions, id, kCommonGlass) : std::nullopt;
}

} // namespace es::services
