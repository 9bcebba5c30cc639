#include "card_browser.hpp"

#include "base/text.hpp"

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
    if (!pick) {
        std::ranges::sort(views, {},
                          [](const CardView& view) { return std::tie(view.type, view.name, view.text); });
    }
    title_ = title;
    pick_ = pick;
    open_ = true;
    cards_.assign(views);
    Q_EMIT changed();
}

void CardBrowser::update(const Run& run) {
    forced_ = run.room == Room::Fight && run.fight.choosing();
    if (forced_) {
        show(qt(choicePrompt(run.fight.choice)), pileViews(run.fight, run.fight.choice.from),
             Command::of(Command::Kind::Choose));
    } else {
        close();
    }
}

void CardBrowser::offerDeck(const QString& title, Command change) {
    const Run& run = *play_.run();
    QList<CardView> views;
    for (Card card : run.deck) {
        const bool open =
            play_.allows(Command::of(change.kind, static_cast<int>(views.size()), change.target));
        if (open && change.kind == Command::Kind::SpliceCard) {
            card.splices |= bit(static_cast<Splice>(change.target));
        }
        views.append(cardViewOf(*run.content, card));
        views.back().open = open;
    }
    show(title, views, change);
}

void CardBrowser::showDeck() {
    const Run& run = *play_.run();
    QList<CardView> views;
    for (const Card card : run.deck) {
        views.append(cardViewOf(*run.content, card));
    }
    show(tr("Your deck"), views, std::nullopt);
}

void CardBrowser::showPile(const QString& pile) {
    const Pile which = parseTerm<Pile>(pile.toStdString()).value();
    show(qt(capitalised(std::string(termOf(which).text))), pileViews(play_.run()->fight, which),
         std::nullopt);
}

void CardBrowser::pick(int index) {
    if (pick_) {
        play_.send(Command::of(pick_->kind, index, pick_->target));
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
