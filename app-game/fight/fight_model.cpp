#include "fight/fight_model.hpp"

#include "spire/effects/verb.hpp"
#include "spire/text/story.hpp"

namespace es::game {
namespace {

using namespace spire;

bool choosingConstruct(const Fight* fight) {
    return fight != nullptr && fight->choosing() && !fight->asking().verb->picking->from;
}

} // namespace

FightModel::FightModel(Play& play, const Preferences& preferences, Speaker& speaker)
    : play_(play), preferences_(preferences), speaker_(speaker),
      director_([this](const Cue& cue, bool onTime) { show(cue, onTime); }, [this] { settle(); }) {
    connect(&play, &Play::advancing, this, &FightModel::hurry);
    connect(&play, &Play::jumped, this, [this] { shown_ = false; });
}

const Fight* FightModel::fight() const {
    return play_.run() != nullptr && play_.run()->room == Room::Fight ? &play_.run()->fight : nullptr;
}

int FightModel::raisedCard() const {
    return aimed_ && aimed_->kind == Command::Kind::PlayCard ? aimed_->index : -1;
}

void FightModel::use(Command::Kind kind, int index) {
    hurry();
    if (fight() == nullptr || play_.session() == nullptr) {
        return;
    }
    const Command command = Command::of(kind, index, std::countr_zero(fight()->livingEnemies) - enemySeat(0));
    if (play_.allows(command) && playableOf(*fight(), command)->target == Target::Chosen &&
        !std::has_single_bit(fight()->livingEnemies)) {
        speaker_.output().play(art::Sound::Lift);
        await(aimed_ == command ? std::nullopt : std::optional(command), false);
    } else {
        send(command);
    }
}

void FightModel::strike(int enemy) {
    if (aimed_) {
        send(Command::of(aimed_->kind, aimed_->index, enemy));
    }
}

void FightModel::cancel() {
    await(std::nullopt, false);
    aimAt(-1);
}

void FightModel::endTurn() {
    const bool unseen = enemyTurn_;
    hurry();
    if (unseen || play_.session() == nullptr) {
        return;
    }
    if (!warning_ && preferences_.warnsAtEndTurn() && means_.playableCount() > 0 &&
        play_.allows(Command::of(Command::Kind::EndTurn))) {
        await(std::nullopt, true);
    } else {
        send(Command::of(Command::Kind::EndTurn));
    }
}

void FightModel::send(Command command) {
    if (fight() == nullptr) {
        return;
    }
    play_.send(command);
    // One construct is no choice.
    while (play_.session() != nullptr && choosingConstruct(fight()) && fight()->candidates().size() == 1) {
        play_.send(Command::of(Command::Kind::Choose, fight()->candidates()[0]));
    }
}

void FightModel::await(std::optional<Command> aimed, bool warning) {
    aimed_ = aimed;
    warning_ = warning;
    Q_EMIT aimChanged();
}

void FightModel::aimAt(int enemy) {
    if (fight() != nullptr && shown_) {
        hand_.aim(*fight(), enemy >= 0 && fight()->lives(enemySeat(enemy)) ? std::optional(enemySeat(enemy))
                                                                           : std::nullopt);
    }
}

void FightModel::update(const Run& run, const std::vector<Event>& events) {
    const auto holds = [&](Event::Kind kind) { return std::ranges::contains(events, kind, &Event::kind); };
    const bool fresh = !std::exchange(shown_, false) || holds(Event::Kind::FightStarted);
    await(std::nullopt, false);
    if (run.room != Room::Fight && (fresh || !holds(Event::Kind::FightEnded))) {
        return;
    }
    canUndo_ = play_.session() != nullptr && play_.session()->canUndo();
    constructPrompt_ = choosingConstruct(fight()) ? qt(choicePrompt(run.fight)) : QString();
    enemyTurn_ = !fresh && (holds(Event::Kind::TurnStarted) || holds(Event::Kind::EnemyActed));
    withholding_ = !fresh;
    if (fresh) {
        title_ = qt(roomTitle(run));
        hand_.clear();
        field_.clear();
        field_.hero()->dress(qt(play_.hero().name), figureOf(services::heroLook(*run.content, play_.hero())));
    }
    Q_EMIT paceChanged();
    hand_.follow(run.fight, fresh ? std::span<const Event>() : events);
    shown_ = run.room == Room::Fight;
    if (!enemyTurn_) {
        means_.update(run);
    }
    director_.start(fresh ? Script() : scriptOf(*run.content, events), preferences_.pace());
    Q_EMIT changed();
    Q_EMIT paceChanged();
}

void FightModel::show(const Cue& cue, bool onTime) {
    if (onTime && cue.sound) {
        constexpr float kPan = 0.35F;
        speaker_.output().play(*cue.sound, isEnemy(cue.seat) ? kPan : -kPan);
    }
    if (cue.kind == "turn") {
        enemyTurn_ = withholding_ = false;
        means_.update(*play_.run());
        Q_EMIT paceChanged();
        Q_EMIT turnBegan(cue.text);
    } else if (cue.kind == "shuffle") {
        Q_EMIT shuffled();
    } else {
        field_.take(play_.run()->fight, cue, onTime);
    }
}

void FightModel::settle() {
    const Run& run = *play_.run();
    if (std::exchange(enemyTurn_, false)) {
        means_.update(run);
    }
    withholding_ = false;
    turn_ = run.fight.turn;
    field_.update(run.fight);
    Q_EMIT changed();
    Q_EMIT paceChanged();
}

} // namespace es::game
