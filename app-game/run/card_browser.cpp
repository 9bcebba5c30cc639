#include "run/card_browser.hpp"

#include "spire/effects/verb.hpp"
#include "words.hpp"

namespace es::game {
namespace {

using namespace spire;

QList<CardView> pileViews(const Fight& fight, Pile pile) {
    QList<CardView> views;
    for (int i = 0; i < fight.piles.size(pile); ++i) {
        views.append(cardViewOf(*fight.content, fight.piles.at(pile, i)));
    }
    return views;
}

} // namespace

void CardBrowser::show(const QString& title, QList<CardView> views, std::optional<Command> pick) {
    // Sorting also keeps the order of the draw pile hidden.
    const Fight& fight = play_.run()->fight;
    if (!forced_ || fight.asking().verb->picking->from != Pile::Hand) {
        std::ranges::sort(views, {}, [](const CardView& view) {
            return std::tie(view.name, view.text, view.art.artwork.key);
        });
    }
    title_ = title;
    pick_ = pick;
    splicing_ = pick && pick->kind == Command::Kind::SpliceCard;
    open_ = true;
    cards_.assign(views);
    Q_EMIT changed();
}

void CardBrowser::update(const Run& run) {
    const Fight& fight = run.fight;
    const std::optional<Pile> pile = play_.session() != nullptr && run.room == Room::Fight && fight.choosing()
                                         ? fight.asking().verb->picking->from
                                         : std::nullopt;
    forced_ = pile.has_value();
    if (!pile) {
        close();
        return;
    }
    QList<CardView> views;
    for (const int place : fight.candidates()) {
        views.append(cardViewOf(*run.content, fight.piles.at(*pile, place)));
        views.back().place = place;
    }
    show(qt(choicePrompt(fight)), views, Command::of(Command::Kind::Choose));
}

void CardBrowser::offerDeck(const QString& title, Command change) {
    const Run& run = *play_.run();
    QList<CardView> views;
    for (int place = 0; place < run.deck.size(); ++place) {
        Card card = run.deck[place];
        if (!play_.allows(Command::of(change.kind, place, change.target))) {
            continue;
        }
        views.append(cardViewOf(*run.content, card));
        views.back().place = place;
        views.back().price = change.kind == Command::Kind::SellCard ? run.priceOf(Favour::Sell, card) : 0;
        if (change.kind == Command::Kind::SpliceCard) {
            card.splices |= bit(static_cast<Splice>(change.target));
            art::CardFace spliced = services::cardFace(*run.content, card);
            spliced.printedText = views.back().text;
            views.back().outcome = {art::card(spliced)};
            views.back().spoken += ' ' + tr("Spliced: %1").arg(spliced.text);
        }
    }
    show(title, views, change);
}

void CardBrowser::showDeck() {
    const Run& run = *play_.run();
    QList<CardView> views;
    for (const Card card : run.deck) {
        views.append(cardViewOf(*run.content, card));
    }
    subject_ = "deck";
    show(tr("Your deck"), views, std::nullopt);
}

void CardBrowser::showPile(const QString& pile) {
    const Pile which = parseTerm<Pile>(pile.toStdString()).value();
    subject_ = pile;
    show(Words::of(which), pileViews(play_.run()->fight, which), std::nullopt);
}

void CardBrowser::pick(int place) {
    if (pick_) {
        play_.send(Command::of(pick_->kind, place, pick_->target));
    }
}

void CardBrowser::close() {
    if (!forced_) {
        open_ = false;
        pick_.reset();
        Q_EMIT changed();
    }
}

} // namespace es::game
