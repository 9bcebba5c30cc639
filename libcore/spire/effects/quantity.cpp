#include "spire/effects/quantity.hpp"

#include "spire/combat/action.hpp"
#include "spire/run/run.hpp"

#include <bit>

namespace es::spire {
namespace {

const Fighter& self(const Reading& r) {
    return r.fight.fighters[r.action.self];
}

template <Pile Which>
int pileSize(const Reading& r) {
    return r.fight.piles.size(Which);
}

constexpr auto kQuantities = std::to_array<Quantity>({
    {"self.block", "{your} Block", "Block", [](const Reading& r) { return self(r).block; }},
    {"self.hp", "{your} HP", "HP", [](const Reading& r) { return self(r).hp; },
     [](const Run& run) { return run.hp; }},
    {"self.maxHp", "{your} maximum HP", "maximum HP", [](const Reading& r) { return self(r).maxHp; },
     [](const Run& run) { return run.maxHp; }},
    {"self.missingHp", "{your} missing HP", "missing HP",
     [](const Reading& r) { return self(r).maxHp - self(r).hp; },
     [](const Run& run) { return run.maxHp - run.hp; }},
    {.id = "self.status",
     .phrase = "{your} {status}",
     .unit = "{status}",
     .inFight = [](const Reading& r) { return r.fight.stacksOf(r.action.self, r.status); },
     .takesStatus = true},
    {.id = "self.isPlayer",
     .phrase = "on the hero",
     .unit = "on an enemy",
     .inFight = [](const Reading& r) { return r.action.self == kPlayer ? 1 : 0; },
     .flag = true},
    {.id = "target.block",
     .phrase = "{its target's} Block",
     .unit = "Block {on its target}",
     .inFight = [](const Reading& r) { return r.fight.fighters[r.target].block; },
     .needs = Needs::Target},
    {.id = "target.hp",
     .phrase = "{its target's} HP",
     .unit = "HP {on its target}",
     .inFight = [](const Reading& r) { return r.fight.fighters[r.target].hp; },
     .needs = Needs::Target},
    {.id = "target.status",
     .phrase = "{its target's} {status}",
     .unit = "{status} {on its target}",
     .inFight = [](const Reading& r) { return r.fight.stacksOf(r.target, r.status); },
     .needs = Needs::Target,
     .takesStatus = true},
    {.id = "stacks",
     .phrase = "its stacks",
     .unit = "stack",
     .inFight = [](const Reading& r) { return r.action.stacks; },
     .needs = Needs::Trigger},
    {.id = "event.amount",
     .phrase = "the amount",
     .unit = "point of it",
     .inFight = [](const Reading& r) { return r.action.signal->amount; },
     .needs = Needs::Trigger},
    {.id = "event.blocked",
     .phrase = "the damage blocked",
     .unit = "damage blocked",
     .inFight = [](const Reading& r) { return r.action.signal->blocked; },
     .needs = Needs::Trigger},
    {.id = "event.fullyBlocked",
     .phrase = "the hit is fully blocked",
     .unit = "the hit is not fully blocked",
     .inFight =
         [](const Reading& r) {
             return r.action.signal->blocked > 0 && r.action.signal->amount == 0 ? 1 : 0;
         },
     .needs = Needs::Trigger,
     .flag = true},
    {.id = "event.isAttack",
     .phrase = "it is an attack",
     .unit = "it is not an attack",
     .inFight = [](const Reading& r) { return r.action.signal->attack ? 1 : 0; },
     .needs = Needs::Trigger,
     .flag = true},
    {"energy", "your Energy", "Energy left", [](const Reading& r) { return r.fight.energy; }},
    {"turn", "the turn number", "turn so far", [](const Reading& r) { return r.fight.turn; }},
    {"cardsPlayed", "the number of cards played this turn", "card played this turn",
     [](const Reading& r) { return r.fight.cardsPlayed; }},
    {"enemies", "the number of enemies", "enemy",
     [](const Reading& r) { return std::popcount(r.fight.livingEnemies); }},
    {"hand", "the size of your hand", "card in your hand", pileSize<Pile::Hand>},
    {"drawPile", "the size of your draw pile", "card in your draw pile", pileSize<Pile::Draw>},
    {"discardPile", "the size of your discard pile", "card in your discard pile", pileSize<Pile::Discard>},
    {"exhaustPile", "the number of exhausted cards", "exhausted card", pileSize<Pile::Exhaust>},
    {"gold", "your gold", "gold", nullptr, [](const Run& run) { return run.gold; }},
    {"deck", "the size of your deck", "card in your deck", nullptr,
     [](const Run& run) { return run.deck.size(); }},
});

} // namespace

std::span<const Quantity> quantities() {
    return kQuantities;
}

} // namespace es::spire
