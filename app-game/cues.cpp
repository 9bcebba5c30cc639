#include "cues.hpp"

#include "views.hpp"

namespace es::game {
namespace {

using namespace spire;
using Kind = Event::Kind;

constexpr int kMoveGapMs = 320;
constexpr int kCueGapMs = 130;
/// A chain of a thousand triggers shows its start only.
constexpr int kLastCueMs = 2'500;

Cue cueOf(const Content& content, const Event& event) {
    const Seat seat = event.target;
    const auto handler = [&] { return qt(content.handlers[event.id].label.name); };
    switch (event.kind) {
    case Kind::EnemyActed: return {event.source, "act"};
    case Kind::CardPlayed:
        return content.cards[event.id].type == CardType::Attack ? Cue{kPlayer, "act"} : Cue{};
    case Kind::Triggered:
        return event.source >= kFirstConstruct && content.handlers[event.id].kind == HandlerKind::Construct
                   ? Cue{event.source, "act"}
                   : Cue{};
    case Kind::Damaged:
        if (event.amount > 0) {
            return {seat, "hurt", QString::number(-event.amount)};
        }
        return event.detail > 0 ? Cue{seat, "blocked", QObject::tr("Blocked")} : Cue{};
    case Kind::Healed: return {seat, "heal", QString("+%1").arg(event.amount)};
    case Kind::BlockGained: return {seat, "block", QObject::tr("+%1 Block").arg(event.amount)};
    case Kind::StatusChanged:
        return event.amount > 0 ? Cue{seat, "word", QString("+%1 ").arg(event.amount) + handler()} : Cue{};
    case Kind::Cancelled: return {seat, "word", handler()};
    case Kind::Burst: return {seat, "word", QObject::tr("%1 bursts").arg(handler())};
    case Kind::MoveSet: return {seat, "word", qt(content.enemies[event.detail].moves[event.id].label.name)};
    case Kind::AbilityUsed: return {kPlayer, "word", qt(content.abilities[event.id].label.name)};
    case Kind::Charged: return {kPlayer, "word", QObject::tr("Ultimate ready")};
    case Kind::Fled: return {seat, "word", QObject::tr("Withdraws")};
    default: return {};
    }
}

} // namespace

QList<Cue> cuesOf(const Content& content, const std::vector<Event>& events) {
    QList<Cue> cues;
    int time = 0;
    for (auto event = events.begin(); event != events.end() && time <= kLastCueMs; ++event) {
        Cue cue = cueOf(content, *event);
        // Each word shows once a command, or a flurry of hits would bury a fighter in them.
        const auto same = [&](const Cue& shown) { return shown.seat == cue.seat && shown.text == cue.text; };
        if (cue.kind.isEmpty() ||
            (cue.kind != "hurt" && cue.kind != "act" && std::ranges::any_of(cues, same))) {
            continue;
        }
        cue.delay = time + (event->kind == Kind::EnemyActed && time > 0 ? kMoveGapMs : 0);
        time = cue.delay + (event->kind == Kind::CardPlayed ? 0 : kCueGapMs);
        cues.append(cue);
    }
    return cues;
}

} // namespace es::game
