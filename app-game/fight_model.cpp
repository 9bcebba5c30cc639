#include "fight_model.hpp"

#include "cues.hpp"
#include "spire/combat/forecast.hpp"
#include "spire/effects/verb.hpp"
#include "spire/text/story.hpp"

namespace es::game {
namespace {

using namespace spire;
using Kind = Command::Kind;

bool choosingConstruct(const Run& run) {
    return run.room == Room::Fight && run.fight.choosing() && !run.fight.asking().verb->picking->from;
}

AbilityView abilityViewOf(const Fight& fight, const Ability& ability) {
    const Content& content = *fight.content;
    const AbilityDef& def = content.abilities[ability.def];
    AbilityView view{.name = qt(def.label.name),
                     .icon = qt(def.label.icon),
                     .notes = notesOf({{fmt::format("{} ({})", def.label.name, termOf(def.kind).id),
                                        abilityText(content, ability.def)}}) +
                              notesOf(playableNotes(content, def)),
                     .kind = ordinal(def.kind),
                     .open = fight.obstacle(ability) == Refusal::None};
    const bool counts = def.charge > 0 || def.spends.stacks > 0;
    const int needed = def.charge > 0 ? def.charge : def.spends.stacks;
    const int held = def.charge > 0 ? fight.kit.charge : fight.stacksOf(kPlayer, def.spends.status);
    if (ability.wait > 0 && def.charge == 0) {
        view.caption =
            ability.wait == 1 ? FightModel::tr("Next turn") : FightModel::tr("In %1 turns").arg(ability.wait);
    } else if (counts && held < needed) {
        view.caption = QString("%1/%2").arg(held).arg(needed);
        view.fill = static_cast<double>(held) / needed;
    } else {
        view.caption = def.cost > 0 ? FightModel::tr("%1 Energy").arg(def.cost)
                                    : (view.open ? FightModel::tr("Ready") : QString());
        view.fill = 1;
    }
    return view;
}

} // namespace

FightModel::FightModel(Play& play) : play_(play) {
    QList<FighterModel*> shown;
    for (const Seat seat : Seats{kConstructSeats}) {
        shown.append(&fighters_[seat]);
    }
    constructs_.assign(shown);
}

int FightModel::raisedCard() const {
    return aimed_ && aimed_->kind == Kind::PlayCard ? aimed_->index : -1;
}

void FightModel::use(Kind kind, int index) {
    const Fight& fight = play_.run()->fight;
    const Command command = Command::of(kind, index, std::countr_zero(fight.livingEnemies) - enemySeat(0));
    if (play_.allows(command) && playableOf(fight, command)->target == Target::Chosen &&
        !std::has_single_bit(fight.livingEnemies)) {
        setAim(aimed_ == command ? std::nullopt : std::optional(command));
    } else {
        send(command);
    }
}

void FightModel::strike(int enemy) {
    if (aimed_) {
        send(Command::of(aimed_->kind, aimed_->index, enemy));
    }
}

void FightModel::cancelAim() {
    setAim(std::nullopt);
    aimAt(-1);
}

void FightModel::chooseConstruct(int slot) {
    send(Command::of(Kind::Choose, slot));
}

void FightModel::endTurn() {
    send(Command::of(Kind::EndTurn));
}

void FightModel::send(Command command) {
    play_.send(command);
    // One construct is no choice.
    const Run& run = *play_.run();
    while (choosingConstruct(run) && run.fight.candidates().size() == 1) {
        play_.send(Command::of(Kind::Choose, run.fight.candidates()[0]));
    }
}

void FightModel::setAim(std::optional<Command> command) {
    aimed_ = command;
    Q_EMIT aimChanged();
}

void FightModel::aimAt(int enemy) {
    if (const Run* run = play_.run(); run != nullptr && run->room == Room::Fight) {
        showHand(run->fight, enemy >= 0 && enemy < run->fight.enemyCount ? std::optional(enemySeat(enemy))
                                                                         : std::nullopt);
    }
}

void FightModel::update(const Run& run, const std::vector<Event>& events) {
    cueTime_ = 0;
    setAim(std::nullopt);
    if (run.room != Room::Fight && std::ranges::count(events, Event::Kind::FightEnded, &Event::kind) == 0) {
        hasConstructs_ = false;
        return;
    }
    const Fight& fight = run.fight;
    // Taking out the rows of cards that left lets the others keep their delegates, and slide.
    for (const Event& event : events) {
        if (event.kind == Event::Kind::CardPlayed) {
            hand_.remove(event.detail, 1);
        } else if (event.kind == Event::Kind::TurnStarted) {
            hand_.clear();
        }
    }
    showFighters(run);
    showHand(fight, std::nullopt);
    showAbilities(fight);
    title_ = run.room == Room::Fight ? qt(roomTitle(run)) : title_;
    tier_ = qt(termOf(fight.around.tier).id);
    constructPrompt_ = choosingConstruct(run) ? qt(choicePrompt(fight)) : QString();
    turn_ = fight.turn;
    energy_ = fight.energy;
    drawCount_ = fight.piles.size(Pile::Draw);
    discardCount_ = fight.piles.size(Pile::Discard);
    exhaustCount_ = fight.piles.size(Pile::Exhaust);
    canPlay_ = std::ranges::any_of(fight.piles.hand, [&](Card card) { return fight.affordable(card); });
    QList<BadgeView> next;
    for (int i = 0; i < std::min(fight.player().traits[Stat::Foresight], drawCount_); ++i) {
        next.append(badgeOf(cardViewOf(*run.content, fight.piles.at(Pile::Draw, i))));
    }
    foreseen_.assign(next);
    for (const Cue& cue : cuesOf(*run.content, events)) {
        Q_EMIT fighters_[cue.seat].cue(cue.kind, cue.text, cue.delay);
        cueTime_ = cue.delay + 1;
    }
    Q_EMIT changed();
}

void FightModel::showFighters(const Run& run) {
    const Fight& fight = run.fight;
    const Forecast ahead = forecast(fight);
    const store::Hero& own = play_.session()->hero();
    hero()->update(fight, kPlayer, {.name = own.name, .icon = own.portrait}, {});
    QList<FighterModel*> shown;
    for (Seat seat = enemySeat(0); seat < kSeats; ++seat) {
        if ((fight.seats().bits >> seat & 1U) == 0) {
            fighters_[seat].vacate();
            continue;
        }
        fighters_[seat].update(fight, seat, fight.labelOf(seat),
                               isEnemy(seat) ? ahead.intents[seat] : Intent());
        if (isEnemy(seat)) {
            shown.append(&fighters_[seat]);
        }
    }
    enemies_.assign(shown);
    livingEnemies_ = std::popcount(fight.livingEnemies);
    hasConstructs_ = hasConstructs_ || (fight.livingAllies & kConstructSeats) != 0;
    incoming_ = ahead.incoming;
    hpAtRisk_ = ahead.hpLost;
    riskText_ = qt(ahead.lossText());
    wardHpAtRisk_ = ahead.wardHpLost;
    const auto& protection = run.content->encounters[fight.around.encounter].protection;
    wardTask_ = protection ? tr("Hold through turn %1").arg(fight.wardTurns) : QString();
    wardNotes_ =
        protection ? notesOf({{"Protection Rift", protectionText(*run.content, *protection)}}) : QString();
}

void FightModel::showHand(const Fight& fight, std::optional<Seat> target) {
    QList<CardView> views;
    for (const Card card : fight.piles.hand) {
        views.append(cardViewOf(*fight.content, card, &fight, target));
        views.back().open = fight.affordable(card);
    }
    hand_.assign(views);
}

void FightModel::showAbilities(const Fight& fight) {
    QList<AbilityView> views;
    for (const Ability& ability : fight.abilities) {
        views.append(abilityViewOf(fight, ability));
    }
    abilities_.assign(views);
}

} // namespace es::game
