#include "run/adviser.hpp"

#include "spire/bots/policy.hpp"
#include "spire/effects/verb.hpp"
#include "words.hpp"

namespace es::game {
namespace {

using namespace spire;
using Kind = Command::Kind;

/// One decision can afford more search than a whole simulated run.
constexpr int kBudget = 8 * kDefaultBudget;

} // namespace

Adviser::Adviser(Play& play, const RoomModel& room) : play_(play), room_(room) {}

bool Adviser::available() const {
    return play_.session() != nullptr && !play_.session()->competes() &&
           play_.run()->outcome == Outcome::Open;
}

void Adviser::update() {
    ++moment_;
    thinking_ = false;
    text_.clear();
    controls_.clear();
    const std::optional<Command> next = play_.playback() != nullptr ? play_.playback()->next() : std::nullopt;
    if (next && play_.allows(*next)) {
        point(*next);
    }
    Q_EMIT changed();
}

void Adviser::ask() {
    if (!available() || std::exchange(thinking_, true)) {
        return;
    }
    Q_EMIT changed();
    // The copy of the session keeps the content alive.
    worker_.post(
        this,
        [session = *play_.session()] {
            Mind mind;
            return makePolicy(PolicyKind::Mcts, *session.run().content, kBudget)->choose(session.run(), mind);
        },
        [this, moment = moment_](Command command) {
            if (moment == moment_) {
                thinking_ = false;
                point(command);
                Q_EMIT changed();
            }
        },
        [this](const QString& cause) {
            update();
            Q_EMIT play_.notice(cause);
        });
}

void Adviser::point(Command command) {
    text_ = Words::of(*play_.run(), command);
    controls_ = controlsOf(command);
}

QStringList Adviser::controlsOf(Command command) const {
    const Run& run = *play_.run();
    const auto numbered = [](const char* name, int number) { return name + QString::number(number); };
    const Playable* used = run.room == Room::Fight ? playableOf(run.fight, command) : nullptr;
    const QString enemy = used != nullptr && used->target == Target::Chosen
                              ? numbered("enemy", command.target)
                              : QString("none");
    switch (command.kind) {
    case Kind::PlayCard: return {numbered("card", command.index), enemy};
    case Kind::UseAbility: return {numbered("ability", command.index), enemy};
    case Kind::UseTonic: return {"tonics", numbered("useTonic", command.index), enemy};
    case Kind::DropTonic: return {"tonics", numbered("dropTonic", command.index)};
    case Kind::EndTurn: return {"endTurn"};
    case Kind::Choose:
        return {numbered(run.fight.asking().verb->picking->from ? "pick" : "construct", command.index)};
    case Kind::Travel: return {numbered("node", command.index)};
    case Kind::Leave: return {"leave"};
    default: break;
    }
    if (const std::optional<int> option = room_.optionOf(command)) {
        return {numbered("option", *option), command.favour() ? numbered("pick", command.index) : enemy};
    }
    return {numbered("offer", command.index)};
}

} // namespace es::game
