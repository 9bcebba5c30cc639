#include "views.hpp"

#include "art/scenery/scenery.hpp"

#include <QCoreApplication>

namespace es::game {

using namespace spire;

QString noteOf(const QString& title, const QString& text) {
    return title + '\n' + text + kNoteEnd;
}

QString notesOf(const std::vector<Note>& notes) {
    QString text;
    for (const Note& note : notes) {
        text += noteOf(qt(note.title), qt(note.text));
    }
    return text;
}

CardView cardViewOf(art::CardFace face, const std::vector<Note>& notes, bool open) {
    face.dimmed = !open;
    const QString cost =
        face.cost.isEmpty() ? QString() : QCoreApplication::translate("Cards", "Costs %1.").arg(face.cost);
    return {.art = {art::card(face)},
            .emblem = {art::emblem(face.look)},
            .name = face.name,
            .text = face.text,
            .spoken = QStringList{face.name + '.', face.kind + '.', cost, face.text}.join(' ').simplified(),
            .notes = notesOf(notes),
            .colour = face.look.colour,
            .open = open};
}

CardView cardViewOf(const Content& content, Card card, const Fight* fight, std::optional<Seat> target,
                    bool open) {
    const services::Face face = services::cardFace(content, card, fight, target);
    CardView view = cardViewOf(face, face.notes, open);
    view.lore = qt(content.cards[card.def].label.lore);
    view.aimed = content.cards[card.def].target == Target::Chosen;
    return view;
}

CardView relicCardOf(const Content& content, Index relic, bool open) {
    const services::Face face = services::relicFace(content, relic);
    CardView view = cardViewOf(face, face.notes, open);
    view.lore = qt(content.relics[relic].label.lore);
    return view;
}

CardView tonicCardOf(const Content& content, Index tonic, bool open) {
    const services::Face face = services::tonicFace(content, tonic);
    CardView view = cardViewOf(face, face.notes, open);
    view.lore = qt(content.tonics[tonic].label.lore);
    return view;
}

BadgeView badgeOf(const CardView& card, const Label& label) {
    return {.name = card.name,
            .text = card.text,
            .icon = qt(label.icon),
            .notes = noteOf(card.name, card.text) + card.notes};
}

BadgeView handlerBadgeOf(const Content& content, Index handler, int stacks, bool onEnemy) {
    const HandlerDef& def = content.handlers[handler];
    const Note own{def.label.name, handlerText(content, handler, stacks, onEnemy)};
    return {.name = qt(own.title),
            .text = qt(own.text),
            .icon = def.kind == HandlerKind::Enemy ? "eyeball" : qt(def.label.icon),
            .count = def.kind == HandlerKind::Status ? QString::number(stacks) : QString(),
            .notes = notesOf({own}) + notesOf(handlerNotes(content, handler, onEnemy)),
            .harmful = def.harmful || stacks < 0};
}

FigureView figureOf(const art::HeroLook& hero) {
    return {{art::hero(hero)}, {art::halo(hero.faction)}, {art::emblem(hero.heroClass)}, hero.colour};
}

FigureView creatureOf(const art::Look& look) {
    return {{art::creature(look)}, {art::halo(look)}, {}, look.colour};
}

FigureView emblemOf(const art::Look& look) {
    return {{art::emblem(look)}, {art::halo(look)}, {}, look.colour};
}

SceneryView sceneryOf(const art::Look& realm) {
    using art::Depth;
    const auto layer = [&](Depth depth) { return ArtView{art::scenery(realm, depth)}; };
    return {layer(Depth::Sky),   layer(Depth::Far),  layer(Depth::Near),
            layer(Depth::Floor), layer(Depth::Mist), realm.colour};
}

} // namespace es::game
