#include "words.hpp"

#include "spire/effects/verb.hpp"
#include "views.hpp"

namespace es::game {
namespace {

using namespace spire;
using Kind = Command::Kind;

template <class Term, class... Texts>
QString pick(Term term, const Texts&... texts) {
    static_assert(sizeof...(texts) == kCount<Term>);
    return std::array{texts...}[ordinal(term)];
}

const Label& labelOf(const Content& content, const Offer& offer) {
    switch (offer.ware) {
    case Ware::Card: return content.cards[offer.id].label;
    case Ware::Relic: return content.relics[offer.id].label;
    case Ware::Tonic: return content.tonics[offer.id].label;
    default: return content.quests[offer.id].label;
    }
}

QString pickedName(const Fight& fight, int place) {
    const std::optional<Pile> pile = fight.asking().verb->picking->from;
    return qt(pile ? cardName(*fight.content, fight.piles.at(*pile, place))
                   : fight.labelOf(kFirstConstruct + place).name);
}

} // namespace

QString Words::of(Refusal refusal) {
    return pick(refusal, QString(), tr("That cannot be done now."), tr("That card is not there."),
                tr("That card cannot be played."), tr("Not enough Energy."),
                tr("There is no living enemy there."), tr("No path leads there."),
                tr("That is not on offer."), tr("Not enough gold."), tr("You cannot carry any more."),
                tr("You do not meet the requirement."), tr("That cannot be done with this card."),
                tr("That ability is not ready yet."), tr("The ultimate is not fully charged."),
                tr("You lack what it spends."), tr("That can only be used in a fight."));
}

QString Words::of(NodeType type) {
    return pick(type, tr("Fight"), tr("Elite"), tr("Event"), tr("Shop"), tr("Rest"), tr("Treasure"),
                tr("Anchor"), tr("Boss"));
}

QString Words::about(NodeType type) {
    return pick(type, tr("Gold, a card, and at times a tonic."),
                tr("A harder fight, for more gold and a relic."), tr("A scene with a choice."),
                tr("Cards, relics, tonics, splices and one removal."), tr("Healing, or one free splice."),
                tr("Gold, and a relic."), tr("Lifts the fog, and offers a quest."), tr("Ends the realm."));
}

QString Words::of(Pile pile) {
    return pick(pile, tr("Hand"), tr("Draw pile"), tr("Discard pile"), tr("Exhaust pile"));
}

QString Words::of(AbilityKind kind) {
    return pick(kind, tr("innate ability"), tr("ultimate"), tr("faction ability"));
}

QString Words::of(Favour favour) {
    return pick(favour, tr("Remove"), tr("Splice"), tr("Sell"), tr("Transform"), tr("Copy"));
}

QString Words::about(Favour favour) {
    return pick(favour, tr("Take a card out of your deck."), tr("Improve a card."),
                tr("Trade a card that you found for gold."), tr("Turn a card into a random other one."),
                tr("Add a copy of a card to your deck."));
}

QString Words::asking(Favour favour) {
    return pick(favour, tr("Choose a card to remove"), tr("Choose a card to splice with %1"),
                tr("Choose a card to sell"), tr("Choose a card to transform"), tr("Choose a card to copy"));
}

QString Words::of(const Run& run, Command command) {
    const Content& content = *run.content;
    if (const Playable* used = run.room == Room::Fight ? playableOf(run.fight, command) : nullptr) {
        const QString name = qt(used->label.name);
        const bool card = command.kind == Kind::PlayCard;
        if (used->target != Target::Chosen) {
            return (card ? tr("Play %1.") : tr("Use %1.")).arg(name);
        }
        return (card ? tr("Play %1 on %2.") : tr("Use %1 on %2."))
            .arg(name, qt(run.fight.labelOf(enemySeat(command.target)).name));
    }
    if (const std::optional<Favour> favour = command.favour()) {
        const QString name = qt(cardName(content, run.deck[command.index]));
        return *favour == Favour::Splice
                   ? tr("Splice %1 with %2.").arg(name, qt(kTerms<Splice>[command.target].text))
                   : tr("%1: %2.").arg(of(*favour), name);
    }
    const auto tonic = [&] { return qt(content.tonics[run.currentKit().tonics[command.index]].label.name); };
    switch (command.kind) {
    case Kind::EndTurn: return tr("End the turn.");
    case Kind::Choose: return tr("Choose %1.").arg(pickedName(run.fight, command.index));
    case Kind::UseTonic: return tr("Use %1.").arg(tonic());
    case Kind::DropTonic: return tr("Throw away %1.").arg(tonic());
    case Kind::Travel:
        return run.map.nodes[command.index].revealed
                   ? tr("Go on to: %1.").arg(of(run.map.nodes[command.index].type))
                   : tr("Go on into the fog.");
    case Kind::Take: return tr("Take %1.").arg(qt(labelOf(content, run.offers[command.index]).name));
    case Kind::Rest: return tr("Rest.");
    case Kind::Decide:
        return tr("Choose: %1").arg(qt(content.events[run.event.value()].choices[command.index].label));
    case Kind::Abandon: return tr("Abandon the run.");
    default: return tr("Move on.");
    }
}

} // namespace es::game
