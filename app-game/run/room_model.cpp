#include "run/room_model.hpp"

#include "spire/text/narration.hpp"
#include "spire/text/story.hpp"
#include "words.hpp"

namespace es::game {
namespace {

using namespace spire;
using Kind = Command::Kind;

constexpr std::array<const char*, kCount<Splice>> kSpliceIcons{"plain-dagger", "layered-armor", "knot",
                                                               "flame"};

constexpr std::array<const char*, kCount<Favour>> kFavourIcons{"card-burn", "", "pay-money", "card-exchange",
                                                               "card-pick"};

QString screenOf(const Run& run) {
    if (run.room == Room::Map || run.room == Room::Fight || run.room == Room::Shop ||
        run.room == Room::Story || run.room == Room::Result) {
        return qt(termOf(run.room).id);
    }
    const bool wares = run.room == Room::Reward || run.room == Room::Treasure ||
                       (run.room == Room::Event && !run.offers.empty());
    return wares ? "offers" : "scene";
}

QString leaveTextOf(const Run& run) {
    if (run.pendingFight) {
        return RoomModel::tr("Fight");
    }
    if (run.room == Room::Shop || run.offers.empty()) {
        return run.room == Room::Story ? RoomModel::tr("Set out") : RoomModel::tr("Move on");
    }
    return run.offers[0].ware == Ware::Quest ? RoomModel::tr("Take no quest") : RoomModel::tr("Take none");
}

CardView cardOf(const Content& content, const Offer& offer, bool open) {
    switch (offer.ware) {
    case Ware::Relic: return relicCardOf(content, offer.id, open);
    case Ware::Tonic: return tonicCardOf(content, offer.id, open);
    default: return cardViewOf(content, Card{offer.id}, nullptr, {}, open);
    }
}

art::Look lookOf(const Run& run) {
    switch (run.room) {
    case Room::Event: return services::eventLook(*run.scene());
    case Room::Shop: return {"owl", {240, 190, 100}, Motif::Scales, "shop"};
    case Room::Rest: return {"campfire", {250, 150, 80}, Motif::Rays, "rest"};
    case Room::Anchor: return {"obelisk", {127, 214, 232}, Motif::Rings, "anchor"};
    default: return {"open-treasure-chest", {240, 198, 116}, Motif::Rays, "spoils"};
    }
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
    if (const std::optional<Favour> favour = action.favour()) {
        const QString question = Words::asking(*favour);
        browser_.offerDeck(*favour == Favour::Splice ? question.arg(qt(kTerms<Splice>[action.target].text))
                                                     : question,
                           action);
    } else {
        play_.send(action);
    }
}

std::optional<int> RoomModel::optionOf(Command command) const {
    const auto action = std::ranges::find(
        actions_, Command::of(command.kind, command.favour() ? 0 : command.index, command.target));
    return action == actions_.end() ? std::nullopt
                                    : std::optional(static_cast<int>(action - actions_.begin()));
}

void RoomModel::update(const Run& run, const std::vector<Event>& events) {
    kind_ = qt(termOf(run.room).id);
    screen_ = screenOf(run);
    title_ = qt(roomTitle(run));
    text_ = qt(roomText(run, play_.hero().name));
    figure_ = emblemOf(lookOf(run));
    leaveText_ = leaveTextOf(run);
    canLeave_ = play_.allows(Command::of(Kind::Leave));
    updateReport(run, events);
    updateOffers(run);
    updateOptions(run);
    updateFinds(run);
    Q_EMIT changed();
}

void RoomModel::updateReport(const Run& run, std::span<const Event> events) {
    using EventKind = Event::Kind;
    // What happens inside a fight is shown on its fighters.
    if (const auto end = std::ranges::find(events, EventKind::FightEnded, &Event::kind);
        end != events.end()) {
        events = {end, events.end()};
    } else if (run.room == Room::Fight) {
        const auto start = std::ranges::find(events, EventKind::FightStarted, &Event::kind);
        events = {events.begin(), start == events.end() ? events.begin() : start};
    }
    QStringList lines;
    bool unasked = false;
    for (const Event& event : events) {
        const bool amongFinds = (event.kind == EventKind::GoldChanged && event.amount == run.goldFound) ||
                                (event.kind == EventKind::RelicGained && event.id == run.relicFound) ||
                                (event.kind == EventKind::TonicGained && event.id == run.tonicFound);
        unasked = unasked || event.kind == EventKind::Triggered || event.kind == EventKind::Interrupted ||
                  event.kind == EventKind::QuestDone || event.kind == EventKind::QuestFailed ||
                  event.kind == EventKind::TonicUsed;
        const bool shown = run.room == Room::Event || run.room == Room::Reward || unasked;
        lines.append(shown && !amongFinds && event.kind != EventKind::RealmEntered ? qt(narrate(run, event))
                                                                                   : QString());
    }
    report_ = lines.join(' ').simplified();
    if (run.room != Room::Event && run.room != Room::Reward && run.room != Room::Result &&
        !report_.isEmpty()) {
        Q_EMIT play_.notice(std::exchange(report_, {}));
    }
}

void RoomModel::updateOffers(const Run& run) {
    QList<CardView> cards;
    QList<CardView> trinkets;
    for (int place = 0; place < run.offers.size(); ++place) {
        if (const Offer& offer = run.offers[place]; offer.ware != Ware::Quest) {
            CardView card = cardOf(*run.content, offer, play_.allows(Command::of(Kind::Take, place)));
            card.place = place;
            card.price = run.priceOf(offer);
            card.taken = offer.taken;
            (run.room == Room::Shop && offer.ware != Ware::Card ? trinkets : cards).append(card);
        }
    }
    offers_.assign(cards);
    trinkets_.assign(trinkets);
}

void RoomModel::updateOptions(const Run& run) {
    const Content& content = *run.content;
    QList<OptionView> views;
    actions_.clear();
    const auto add = [&](Command action, OptionView view) {
        view.open = !action.favour() && play_.allows(action);
        for (int card = 0; action.favour() && card < run.deck.size(); ++card) {
            view.open = view.open || play_.allows(Command::of(action.kind, card, action.target));
        }
        views.append(view);
        actions_.push_back(action);
    };
    for (int i = 0; i < run.offers.size() && run.offers[i].ware == Ware::Quest; ++i) {
        const QuestDef& quest = content.quests[run.offers[i].id];
        add(Command::of(Kind::Take, i),
            {.label = tr("Quest: %1").arg(qt(quest.label.name)),
             .detail = qt(questText(content, run.offers[i].id, run.offers[i].goal)),
             .icon = qt(quest.label.icon),
             .notes = notesOf(effectNotes(content, quest.reward))});
    }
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
    for (const Favour favour : every<Favour>()) {
        if (run.favours[ordinal(favour)] > 0 && favour != Favour::Splice) {
            add(Command::of(favour), {.label = Words::of(favour),
                                      .detail = Words::about(favour),
                                      .icon = kFavourIcons[ordinal(favour)],
                                      .price = favour == Favour::Remove ? run.priceOf(favour) : 0});
        }
    }
    for (const Splice splice : every<Splice>()) {
        if (run.favours[ordinal(Favour::Splice)] > 0) {
            add(Command::of(Kind::SpliceCard, 0, ordinal(splice)),
                {.label = tr("Splice %1").arg(qt(termOf(splice).text)),
                 .detail = qt(spliceText(content, splice)),
                 .icon = kSpliceIcons[ordinal(splice)],
                 .price = run.priceOf(Favour::Splice, {}, splice)});
        }
    }
    options_.assign(views);
}

void RoomModel::updateFinds(const Run& run) {
    QList<OptionView> views;
    if (run.goldFound != 0) {
        views.append({.label = tr("%1 gold").arg(run.goldFound), .icon = "two-coins"});
    }
    const auto add = [&](const BadgeView& found) {
        views.append({.label = found.name, .icon = found.icon, .notes = found.notes});
    };
    if (run.relicFound) {
        add(badgeOf(relicCardOf(*run.content, *run.relicFound), run.content->relics[*run.relicFound].label));
    }
    if (run.tonicFound) {
        add(badgeOf(tonicCardOf(*run.content, *run.tonicFound), run.content->tonics[*run.tonicFound].label));
    }
    finds_.assign(views);
}

} // namespace es::game
