#include "room_model.hpp"

#include "spire/text/narration.hpp"

namespace es::game {
namespace {

using namespace spire;
using Kind = Command::Kind;

constexpr std::array<const char*, kCount<Splice>> kSpliceIcons{"plain-dagger", "layered-armor", "knot",
                                                               "flame"};

bool changesDeck(Command command) {
    return command.kind == Kind::RemoveCard || command.kind == Kind::SpliceCard;
}

} // namespace

void RoomModel::take(int offer) {
    play_.send(Command::of(Kind::Take, offer));
}

void RoomModel::leave() {
    play_.send(Command::of(Kind::Leave));
}

void RoomModel::choose(int option) {
    const Command action = actions_.at(option);
    if (action.kind == Kind::RemoveCard) {
        browser_.offerDeck(tr("Choose a card to remove"), action);
    } else if (action.kind == Kind::SpliceCard) {
        browser_.offerDeck(tr("Choose a card to splice with %1").arg(qt(kTerms<Splice>[action.target].text)),
                           action);
    } else {
        play_.send(action);
    }
}

void RoomModel::update(const Run& run, const std::vector<Event>& events) {
    kind_ = qt(termOf(run.room).id);
    title_ = qt(roomTitle(run));
    text_ = qt(roomText(run));
    icon_ = run.room == Room::Event ? qt(run.scene()->icon) : QString();
    canLeave_ = play_.allows(Command::of(Kind::Leave));
    QStringList lines;
    for (const Event& event : events) {
        lines.append(run.room == Room::Event ? qt(narrate(run, event)) : QString());
    }
    report_ = lines.join(' ').simplified();
    updateOffers(run);
    updateOptions(run);
    updateFinds(run);
    Q_EMIT changed();
}

void RoomModel::updateOffers(const Run& run) {
    QList<OfferView> views;
    for (const Offer& offer : run.offers) {
        CardView card =
            offer.relic ? relicCardOf(*run.content, offer.id) : cardViewOf(*run.content, {offer.id, 0});
        card.open = play_.allows(Command::of(Kind::Take, static_cast<int>(views.size())));
        views.append({card, offer.price, offer.taken});
    }
    offers_.assign(views);
}

void RoomModel::updateOptions(const Run& run) {
    const Content& content = *run.content;
    QList<OptionView> views;
    actions_.clear();
    const auto add = [&](Command action, OptionView view) {
        view.open = !changesDeck(action) && play_.allows(action);
        for (int card = 0; changesDeck(action) && card < run.deck.size(); ++card) {
            view.open = view.open || play_.allows(Command::of(action.kind, card, action.target));
        }
        views.append(view);
        actions_.push_back(action);
    };
    if (run.room == Room::Event && run.eventChoice < 0) {
        for (const EventChoice& choice : content.events[run.event.value()].choices) {
            add(Command::of(Kind::Decide, static_cast<int>(views.size())),
                {.label = qt(choice.label),
                 .detail = qt(choiceText(content, choice)),
                 .notes = notesOf(choiceNotes(content, choice))});
        }
    }
    if (run.room == Room::Rest) {
        add(Command::of(Kind::Rest),
            {.label = tr("Rest"),
             .detail = tr("Heal %1 HP.").arg(std::min(run.restHealing(), run.maxHp - run.hp)),
             .icon = "campfire"});
    }
    if (run.favours.removals > 0) {
        add(Command::of(Kind::RemoveCard), {.label = tr("Remove"),
                                            .detail = tr("Take a card out of your deck."),
                                            .icon = "card-burn",
                                            .price = run.removalPrice()});
    }
    for (const Splice splice : every<Splice>()) {
        if (run.favours.splices > 0) {
            add(Command::of(Kind::SpliceCard, 0, ordinal(splice)),
                {.label = tr("Splice %1").arg(qt(termOf(splice).text)),
                 .detail = qt(spliceText(content, splice)),
                 .icon = kSpliceIcons[ordinal(splice)],
                 .price = run.splicePrice(splice)});
        }
    }
    options_.assign(views);
}

void RoomModel::updateFinds(const Run& run) {
    QList<OptionView> views;
    if (run.goldFound != 0) {
        views.append({.label = tr("%1 gold").arg(run.goldFound), .icon = "two-coins"});
    }
    if (run.relicFound) {
        const BadgeView relic = relicBadgeOf(*run.content, *run.relicFound);
        views.append({.label = relic.name, .detail = relic.text, .icon = relic.icon, .notes = relic.notes});
    }
    finds_.assign(views);
}

} // namespace es::game
