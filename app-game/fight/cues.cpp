#include "fight/cues.hpp"

#include "views.hpp"

#include <QCoreApplication>

namespace es::game {
namespace {

using namespace spire;
using art::Sound;
using Kind = Event::Kind;

/// The hand flies off before the first enemy moves, and each enemy lets the last one finish.
constexpr int kBeforeMoveMs = 240;
constexpr int kLastBlowMs = 650;
/// A longer script is played faster, and a chain of a thousand triggers shows its start only.
constexpr int kLongestMs = 4'200;
constexpr int kMostCues = 70;
constexpr int kHeavyHit = 15;

class Cues {
    Q_DECLARE_TR_FUNCTIONS(Cues)

public:
    explicit Cues(const Content& content) : content_(content) {}

    [[nodiscard]] QList<Cue> of(const Event& event) const {
        const Seat seat = event.target;
        switch (event.kind) {
        case Kind::CardPlayed: return {played(content_.cards[event.id].type)};
        case Kind::AbilityUsed:
            return {{"cast", kPlayer, qt(content_.abilities[event.id].label.name), Sound::Power, 180}};
        case Kind::TonicUsed:
            return {{"cast", kPlayer, qt(content_.tonics[event.id].label.name), Sound::Tonic, 180}};
        case Kind::EnemyActed: return moved(event.source, content_.enemies[event.detail].moves[event.id]);
        case Kind::Triggered:
            if (event.source < kFirstConstruct ||
                content_.handlers[event.id].kind != HandlerKind::Construct) {
                return {};
            }
            return {{"strike", event.source, {}, {}, 90}};
        case Kind::Damaged: return event.amount + event.detail > 0 ? QList{damaged(event)} : QList<Cue>();
        case Kind::Healed:
            return {{"heal", seat, QString("+%1").arg(event.amount), Sound::Heal, 120, event.amount}};
        case Kind::BlockGained:
            return {{"block", seat, tr("+%1 Block").arg(event.amount), Sound::Block, 90, 0, event.amount}};
        case Kind::StatusChanged: return event.amount > 0 ? QList{gained(event)} : QList<Cue>();
        case Kind::Cancelled: return {{"word", seat, handlerName(event), {}, 160}};
        case Kind::Burst: return {{"bane", seat, tr("%1 bursts").arg(handlerName(event)), Sound::Burst, 160}};
        case Kind::MoveSet:
            return {{"word", seat, qt(content_.enemies[event.detail].moves[event.id].label.name), {}, 120}};
        case Kind::Charged: return {{"boon", kPlayer, tr("Ultimate ready"), Sound::Charged, 60}};
        case Kind::Arrived: return {{"arrive", seat, {}, Sound::Summon, 160}};
        case Kind::Died: return {{"shatter", seat, {}, Sound::Shatter, 220}};
        case Kind::Fled: return {{"flee", seat, tr("Withdraws"), {}, 220}};
        case Kind::Shuffled: return {{"shuffle", kPlayer, {}, Sound::Shuffle}};
        case Kind::TurnStarted: return {{"turn", kPlayer, tr("Turn %1").arg(event.amount), Sound::Turn, 60}};
        default: return {};
        }
    }

private:
    static Cue played(CardType type) {
        return type == CardType::Attack
                   ? Cue{"strike", kPlayer, {}, Sound::Attack, 140}
                   : Cue{"cast", kPlayer, {}, type == CardType::Power ? Sound::Power : Sound::Skill, 110};
    }

    static QList<Cue> moved(Seat seat, const MoveDef& move) {
        return {{"windUp", seat, qt(move.label.name), {}, 300},
                move.attacks.empty() ? Cue{"cast", seat, {}, {}, 100}
                                     : Cue{"strike", seat, {}, Sound::Attack, 100}};
    }

    static Cue damaged(const Event& event) {
        if (event.amount == 0) {
            return {"blocked", event.target, tr("Blocked"), Sound::Blocked, 140, 0, -event.detail};
        }
        const Sound blow = event.amount >= kHeavyHit ? Sound::HeavyHit : Sound::Hit;
        return {"hurt",
                event.target,
                QString("−%1").arg(event.amount),
                event.target == kPlayer ? Sound::Hurt : blow,
                140,
                -event.amount,
                -event.detail};
    }

    [[nodiscard]] Cue gained(const Event& event) const {
        const bool harmful = content_.handlers[event.id].harmful;
        return {harmful ? "bane" : "boon", event.target,
                QString("+%1 ").arg(event.amount) + handlerName(event), harmful ? Sound::Debuff : Sound::Buff,
                70};
    }

    [[nodiscard]] QString handlerName(const Event& event) const {
        return qt(content_.handlers[event.id].label.name);
    }

    const Content& content_;
};

} // namespace

Script scriptOf(const Content& content, std::span<const Event> events) {
    Script script;
    for (const Event& event : events) {
        if (script.cues.size() >= kMostCues && event.kind != Kind::TurnStarted && event.kind != Kind::Died) {
            continue;
        }
        const bool newMove =
            event.kind == Kind::EnemyActed || (event.kind == Kind::TurnStarted && script.length > 0);
        script.length += newMove ? kBeforeMoveMs : 0;
        for (Cue& cue : Cues(content).of(event)) {
            // Each word shows once a command, or a flurry of hits would bury a fighter in them.
            const auto same = [&](const Cue& shown) {
                return shown.seat == cue.seat && shown.text == cue.text;
            };
            if (cue.hp != 0 || cue.block != 0 || cue.text.isEmpty() ||
                std::ranges::none_of(script.cues, same)) {
                cue.time = std::exchange(script.length, script.length + cue.pause);
                script.cues.append(cue);
            }
        }
    }
    for (Cue& cue : script.cues) {
        cue.time = cue.time * kLongestMs / std::max(script.length, kLongestMs);
    }
    script.length = std::min(script.length, kLongestMs) +
                    (std::ranges::contains(events, Kind::FightEnded, &Event::kind) ? kLastBlowMs : 0);
    return script;
}

} // namespace es::game
