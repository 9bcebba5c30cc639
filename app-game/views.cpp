#include "views.hpp"

namespace es::game {

using namespace spire;

QString notesOf(const std::vector<Note>& notes) {
    QString text;
    for (const Note& note : notes) {
        text += qt(note.title + "\n" + note.text) + kNoteEnd;
    }
    return text;
}

CardView cardViewOf(const Content& content, Card card, const Fight* fight, std::optional<Seat> target) {
    const CardDef& def = content.cards[card.def];
    const bool priced = fight != nullptr && !def.xCost;
    return {.name = qt(cardName(content, card)),
            .text = qt(cardText(content, card, fight, target)),
            .icon = qt(def.label.icon),
            .cost = qt(costText(content, card, fight)),
            .type = qt(termOf(def.type).id),
            .rarity = qt(termOf(def.rarity).id),
            .notes = notesOf(cardNotes(content, card)),
            .variant = content.has(card, Keyword::Anomaly) ? "anomaly"
                                                           : (content.has(card, Keyword::Echo) ? "echo" : ""),
            .costChange = priced ? fight->costOf(card) - def.cost : -card.discount,
            .spliced = card.splices != 0,
            .open = true};
}

CardView relicCardOf(const Content& content, Index relic) {
    const RelicDef& def = content.relics[relic];
    return {.name = qt(def.label.name),
            .text = qt(relicText(content, relic)),
            .icon = qt(def.label.icon),
            .type = "relic",
            .rarity = qt(termOf(def.rarity).id),
            .notes = notesOf(relicNotes(content, relic)),
            .open = true};
}

CardView tonicCardOf(const Content& content, Index tonic) {
    const TonicDef& def = content.tonics[tonic];
    return {.name = qt(def.label.name),
            .text = qt(tonicText(content, tonic)),
            .icon = qt(def.label.icon),
            .type = "tonic",
            .rarity = qt(termOf(def.rarity).id),
            .notes = notesOf(playableNotes(content, def)),
            .open = true};
}

BadgeView badgeOf(const CardView& card) {
    return {.name = card.name,
            .text = card.text,
            .icon = card.icon,
            .notes = notesOf({{card.name.toStdString(), card.text.toStdString()}}) + card.notes};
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

} // namespace es::game
