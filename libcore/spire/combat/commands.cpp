// Which commands a fight takes.
#include "spire/combat/combat.hpp"

namespace es::spire {
namespace {

using Kind = Command::Kind;

Refusal checkAim(const Fight& fight, const Playable& def, int target) {
    const bool aimed =
        target >= 0 && target < kMaxEnemies && (fight.livingEnemies >> enemySeat(target) & 1U) != 0;
    return aimed || def.target != Target::Chosen ? Refusal::None : Refusal::NoTarget;
}

Seat aimOf(const Playable& def, Command command) {
    return def.target == Target::Chosen ? enemySeat(command.target) : kPlayer;
}

int abilityPlace(const Fight& fight, Command command) {
    return command.index >= 0 && command.index < kCount<AbilityKind>
               ? fight.findAbility(static_cast<AbilityKind>(command.index))
               : -1;
}

Refusal checkPlay(const Fight& fight, Command command) {
    if (!fight.piles.hand.hasIndex(command.index)) {
        return Refusal::NoSuchCard;
    }
    const Card card = fight.piles.hand[command.index];
    return fight.affordable(card) ? checkAim(fight, fight.defOf(card), command.target) : fight.obstacle(card);
}

[[gnu::noinline, gnu::flatten]] Refusal checkRarer(const Fight& fight, Command command) {
    switch (command.kind) {
    case Kind::Choose:
        return fight.eligible(fight.asking(), command.index, fight.choice.taken) ? Refusal::None
                                                                                 : Refusal::NoSuchCard;
    case Kind::DropTonic:
        return fight.kit.tonics.hasIndex(command.index) ? Refusal::None : Refusal::NoSuchOption;
    case Kind::UseAbility:
    case Kind::UseTonic: break;
    default: return Refusal::NotNow;
    }
    const Playable* def = playableOf(fight, command);
    if (def == nullptr) {
        return Refusal::NoSuchOption;
    }
    const Refusal obstacle = command.kind == Kind::UseAbility
                                 ? fight.obstacle(fight.abilities[abilityPlace(fight, command)])
                                 : Refusal::None;
    return obstacle != Refusal::None ? obstacle : checkAim(fight, *def, command.target);
}

Refusal checked(const Fight& fight, Command command) {
    if (fight.phase != Phase::Execution || fight.choosing() != (command.kind == Kind::Choose)) {
        return Refusal::NotNow;
    }
    if (command.kind == Kind::PlayCard) {
        return checkPlay(fight, command);
    }
    return command.kind == Kind::EndTurn ? Refusal::None : checkRarer(fight, command);
}

[[gnu::noinline, gnu::flatten]] void carryOutRarer(Combat& combat, Command command) {
    Fight& fight = combat.fight;
    switch (command.kind) {
    case Kind::UseAbility:
        combat.useAbility(abilityPlace(fight, command), aimOf(*playableOf(fight, command), command));
        break;
    case Kind::UseTonic: combat.useTonic(command.index, aimOf(*playableOf(fight, command), command)); break;
    case Kind::DropTonic: fight.kit.tonics.take(command.index); break;
    default: combat.choose(command.index); break;
    }
}

bool canBeChosen(const Fight& fight) {
    const Effects& effects = fight.playable(fight.choice.origin, fight.choice.card.def).effects;
    return fight.choice.nextEffect >= 1 && fight.choice.nextEffect <= std::ssize(effects) &&
           fight.asking().verb->picking != nullptr && fight.candidates().size() >= fight.choice.remaining &&
           (!fight.asking().verb->picking->fillsHand ||
            fight.piles.hand.size() < fight.content->params.handLimit);
}

} // namespace

void start(Fight& fight, const Content& content, const FightSetup& setup, Sink sink) {
    fight.content = &content;
    Combat(fight, sink).begin(setup);
}

Refusal check(const Fight& fight, Command command) {
    return checked(fight, command);
}

[[gnu::flatten]] Refusal apply(Fight& fight, Command command, Sink sink) {
    const Refusal refusal = checked(fight, command);
    if (refusal == Refusal::None) {
        carryOut(fight, command, sink);
    }
    return refusal;
}

[[gnu::flatten]] void carryOut(Fight& fight, Command command, Sink sink) {
    assert(checked(fight, command) == Refusal::None);
    Combat combat(fight, sink);
    if (command.kind == Kind::PlayCard) {
        combat.play(command.index, aimOf(fight.defOf(fight.piles.hand[command.index]), command));
    } else if (command.kind == Kind::EndTurn) {
        combat.endTurn();
    } else {
        carryOutRarer(combat, command);
    }
    assert(brokenInvariant(fight).empty());
}

const Playable* playableOf(const Fight& fight, Command command) {
    if (command.kind == Kind::PlayCard && fight.piles.hand.hasIndex(command.index)) {
        return &fight.defOf(fight.piles.hand[command.index]);
    }
    if (command.kind == Kind::UseTonic && fight.kit.tonics.hasIndex(command.index)) {
        return &fight.content->tonics[fight.kit.tonics[command.index]];
    }
    const int place = command.kind == Kind::UseAbility ? abilityPlace(fight, command) : -1;
    return place < 0 ? nullptr : &fight.content->abilities[fight.abilities[place].def];
}

void addLegalCommands(const Fight& fight, Commands& commands) {
    if (fight.choosing()) {
        for (const int place : fight.candidates()) {
            commands.push(Command::of(Kind::Choose, place));
        }
        return;
    }
    for (const auto& [kind, count] : {std::pair{Kind::PlayCard, fight.piles.hand.size()},
                                      {Kind::UseAbility, kCount<AbilityKind>},
                                      {Kind::UseTonic, fight.kit.tonics.size()},
                                      {Kind::DropTonic, fight.kit.tonics.size()},
                                      {Kind::EndTurn, 1}}) {
        for (int i = 0; i < count; ++i) {
            const Playable* def = playableOf(fight, Command::of(kind, i));
            for (int target = 0;
                 target < (def != nullptr && def->target == Target::Chosen ? fight.enemyCount : 1);
                 ++target) {
                if (const Command command = Command::of(kind, i, target);
                    check(fight, command) == Refusal::None) {
                    commands.push(command);
                }
            }
        }
    }
}

std::string_view brokenInvariant(const Fight& fight) {
    const bool resolving = fight.choosing() && fight.choice.origin == Origin::Card;
    if (fight.piles.total() + (resolving ? 1 : 0) != fight.cardsInPlay || fight.cardsInPlay > kMaxCards) {
        return "a card was lost or doubled";
    }
    if (fight.piles.hand.size() > fight.content->params.handLimit) {
        return "the hand is over its limit";
    }
    if (!std::ranges::is_sorted(fight.statuses, {}, [&](const Handler& handler) {
            return fight.content->handlers[handler.def].priority;
        })) {
        return "the handlers are out of order";
    }
    if (fight.enemyCount == 0) {
        return "a side has nobody on it";
    }
    for (const Seat seat : fight.seats()) {
        const Fighter& fighter = fight.fighters[seat];
        if (fighter.hp < 0 || fighter.hp > fighter.maxHp || fighter.block < 0 || fighter.block > kMaxNumber ||
            fighter.alive() != fight.lives(seat)) {
            return "HP or block is out of range";
        }
    }
    if (std::ranges::any_of(fight.handlers(), [&](const Handler& handler) {
            return (fight.seats().bits >> handler.owner & 1U) == 0;
        })) {
        return "a handler belongs to nobody";
    }
    if (fight.kit.charge > fight.fullCharge()) {
        return "the ultimate is charged past full";
    }
    if ((fight.outcome == Outcome::Open) != (fight.player().alive() && fight.livingEnemies != 0)) {
        return "the outcome does not match who is alive";
    }
    if (fight.choosing() && !canBeChosen(fight)) {
        return "the pending choice cannot be made";
    }
    return {};
}

} // namespace es::spire
