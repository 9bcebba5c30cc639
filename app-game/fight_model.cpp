#include "fight_model.hpp"

#include "spire/combat/forecast.hpp"

#include <bit>

namespace es::game {
namespace {

using namespace spire;
using Kind = Event::Kind;

constexpr int kMoveGapMs = 320;
constexpr int kCueGapMs = 130;
/// A chain of a thousand triggers shows its start only.
constexpr int kLastCueMs = 2'500;

struct Cue {
    QString kind;
    QString text;

    bool operator==(const Cue&) const = default;
};

Cue cueOf(const Content& content, const Event& event) {
    switch (event.kind) {
    case Kind::Damaged:
        return event.amount > 0 ? Cue{"hurt", QString::number(-event.amount)}
                                : Cue{"blocked", FightModel::tr("Blocked")};
    case Kind::Healed: return {"heal", QString("+%1").arg(event.amount)};
    case Kind::BlockGained: return {"block", FightModel::tr("+%1 Block").arg(event.amount)};
    case Kind::StatusChanged:
        return event.amount > 0 ? Cue{"word", QString("+%1 ").arg(event.amount) +
                                                  qt(content.handlers[event.id].label.name)}
                                : Cue{};
    case Kind::Cancelled: return {"word", qt(content.handlers[event.id].label.name)};
    default: return {};
    }
}

} // namespace

void FightModel::playCard(int card, int enemy) {
    const int first = std::countr_zero(play_.run()->fight.livingEnemies) - enemySeat(0);
    play_.send(Command::of(Command::Kind::PlayCard, card, enemy < 0 ? first : enemy));
}

void FightModel::endTurn() {
    play_.send(Command::of(Command::Kind::EndTurn));
}

void FightModel::aimAt(int enemy) {
    if (const Run* run = play_.run(); run != nullptr && run->room == Room::Fight) {
        showHand(run->fight, enemy >= 0 && enemy < run->fight.enemyCount() ? std::optional(enemySeat(enemy))
                                                                           : std::nullopt);
    }
}

void FightModel::update(const Run& run, const std::vector<Event>& events) {
    cueTime_ = 0;
    if (run.room != Room::Fight && std::ranges::count(events, Kind::FightEnded, &Event::kind) == 0) {
        return;
    }
    const Fight& fight = run.fight;
    // Taking out the rows of cards that left lets the others keep their delegates, and slide.
    for (const Event& event : events) {
        if (event.kind == Kind::CardPlayed) {
            hand_.remove(event.detail, 1);
        } else if (event.kind == Kind::TurnStarted) {
            hand_.clear();
        }
    }
    const Forecast ahead = forecast(fight);
    hero()->update(fight, kPlayer, run.heroClass().label, {});
    QList<FighterModel*> shown;
    for (Seat seat = enemySeat(0); seat < fight.fighters.size(); ++seat) {
        fighters_[seat].update(fight, seat, run.content->enemies[fight.fighters[seat].def].label,
                               ahead.intents[seat]);
        shown.append(&fighters_[seat]);
    }
    enemies_.assign(shown);
    showHand(fight, std::nullopt);
    title_ = qt(run.scene()->name);
    tier_ = qt(termOf(run.content->encounters[run.encounter.value()].tier).id);
    turn_ = fight.turn;
    energy_ = fight.energy;
    incoming_ = ahead.incoming;
    hpAtRisk_ = ahead.hpLost;
    drawCount_ = fight.piles.size(Pile::Draw);
    discardCount_ = fight.piles.size(Pile::Discard);
    exhaustCount_ = fight.piles.size(Pile::Exhaust);
    canPlay_ = std::ranges::any_of(fight.piles.hand, [&](Card card) { return fight.affordable(card); });
    sendCues(fight, events);
    Q_EMIT changed();
}

void FightModel::showHand(const Fight& fight, std::optional<Seat> target) {
    QList<CardView> views;
    for (const Card card : fight.piles.hand) {
        CardView view = cardViewOf(*fight.content, card, &fight, target);
        view.open = fight.affordable(card);
        view.aimed = fight.defOf(card).target == Target::Chosen && !std::has_single_bit(fight.livingEnemies);
        views.append(view);
    }
    hand_.assign(views);
}

void FightModel::sendCues(const Fight& fight, const std::vector<Event>& events) {
    // Each word shows once a command, or a flurry of hits would bury a fighter in them.
    std::array<QList<Cue>, kMaxEnemies + 1> shown;
    for (const Event& event : events) {
        if (cueTime_ > kLastCueMs) {
            return;
        }
        if (event.kind == Kind::EnemyActed) {
            cueTime_ += cueTime_ > 0 ? kMoveGapMs : 0;
            Q_EMIT fighters_[event.source].cue("act", {}, cueTime_);
            cueTime_ += kCueGapMs;
        } else if (event.kind == Kind::CardPlayed &&
                   fight.content->cards[event.id].type == CardType::Attack) {
            Q_EMIT hero()->cue("act", {}, cueTime_);
        } else if (const Cue cue = cueOf(*fight.content, event);
                   !cue.kind.isEmpty() && (cue.kind == "hurt" || !shown[event.target].contains(cue))) {
            shown[event.target].append(cue);
            Q_EMIT fighters_[event.target].cue(cue.kind, cue.text, cueTime_);
            cueTime_ += kCueGapMs;
        }
    }
}

} // namespace es::game
