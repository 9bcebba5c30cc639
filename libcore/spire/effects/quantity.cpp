#include "spire/effects/quantity.hpp"

#include "spire/combat/action.hpp"
#include "spire/effects/verb.hpp"
#include "spire/run/run.hpp"

#include <utility>

namespace es::spire {
namespace {

constexpr auto kSubjects = std::to_array<Subject>({
    {"statusId", "The status that it counts.", "statuses"},
    {"cards", "The kind of card that it counts; without it, any.", "", kTerms<Filter>, ordinal(Filter::Any)},
    {"classId", "The class that hero.class asks for.", "classes"},
    {"factionId", "The faction that hero.faction asks for.", "factions"},
    {"relicId", "The relic that hero.relic asks for.", "relics"},
    {"nodeType", "The type that node asks for.", "", kTerms<NodeType>},
    {"tier", "The tier that fight.tier asks for.", "", kTerms<Tier>},
});
constexpr const Subject& kStatus = kSubjects[0];
constexpr const Subject& kCards = kSubjects[1];
constexpr const Subject& kClass = kSubjects[2];
constexpr const Subject& kFaction = kSubjects[3];
constexpr const Subject& kRelic = kSubjects[4];
constexpr const Subject& kNode = kSubjects[5];
constexpr const Subject& kTier = kSubjects[6];

const Fighter& self(const Reading& r) {
    return r.fight.fighters[r.action.self];
}

const Fighter& target(const Reading& r) {
    return r.fight.fighters[r.target];
}

Filter filter(const Reading& r) {
    return static_cast<Filter>(r.subject);
}

/// Rounded up, so that "50 or less" means a half or less.
int percent(int part, int whole) {
    return (100 * part + whole - 1) / whole;
}

int debuffs(const Fight& fight, Seat seat) {
    return static_cast<int>(std::ranges::count_if(fight.statuses, [&](const Handler& handler) {
        return std::cmp_equal(handler.owner, seat) && fight.content->handlers[handler.def].harmful;
    }));
}

int hpOf(const Fight& fight, std::uint32_t allies) {
    int hp = 0;
    for (const Seat seat : Seats{fight.livingAllies & allies}) {
        hp += fight.fighters[seat].hp;
    }
    return hp;
}

int intendsToAttack(const Reading& r) {
    return isEnemy(r.target) && !r.fight.intentOf(r.target).attacks.empty();
}

int cardsPlayed(const Reading& r) {
    return r.subject < kCount<CardType> ? r.fight.typesPlayed[r.subject] : r.fight.cardsPlayed;
}

template <Pile Which>
int inPile(const Reading& r) {
    const int size = r.fight.piles.size(Which);
    int others = 0;
    for (int i = 0; filter(r) != Filter::Any && i < size; ++i) {
        others += r.fight.content->matches(r.fight.piles.at(Which, i), filter(r)) ? 0 : 1;
    }
    return size - others;
}

int inDeck(const RunReading& r) {
    return static_cast<int>(std::ranges::count_if(
        r.run.deck, [&](Card card) { return r.run.content->matches(card, static_cast<Filter>(r.subject)); }));
}

constexpr auto kQuantities = std::to_array<Quantity>({
    {.id = "self.block",
     .phrase = "{your} Block",
     .unit = "Block{of its own}",
     .having = "{you have} {range} Block",
     .inFight = [](const Reading& r) -> int { return self(r).block; },
     .typical = 9},
    {.id = "self.hp",
     .phrase = "{your} HP",
     .unit = "HP{of its own}",
     .inFight = [](const Reading& r) -> int { return self(r).hp; },
     .inRun = [](const RunReading& r) -> int { return r.run.hp; },
     .typical = 45},
    {.id = "self.maxHp",
     .phrase = "{your} maximum HP",
     .unit = "maximum HP",
     .inFight = [](const Reading& r) -> int { return self(r).maxHp; },
     .inRun = [](const RunReading& r) -> int { return r.run.maxHp; },
     .typical = 70},
    {.id = "self.missingHp",
     .phrase = "{your} missing HP",
     .unit = "missing HP{of its own}",
     .inFight = [](const Reading& r) -> int { return self(r).maxHp - self(r).hp; },
     .inRun = [](const RunReading& r) -> int { return r.run.maxHp - r.run.hp; },
     .typical = 20},
    {.id = "self.hpPercent",
     .phrase = "{your} HP",
     .unit = "percent of {your} HP",
     .inFight = [](const Reading& r) -> int { return percent(self(r).hp, self(r).maxHp); },
     .inRun = [](const RunReading& r) -> int { return percent(r.run.hp, r.run.maxHp); },
     .typical = 70},
    {.id = "self.status",
     .phrase = "{your} {subject}",
     .unit = "{subject}{of its own}",
     .having = "{you have} {range} {subject}",
     .inFight = [](const Reading& r) -> int { return r.fight.stacksOf(r.action.self, r.subject); },
     .subject = &kStatus},
    {.id = "self.debuffs",
     .phrase = "the number of {your} debuffs",
     .unit = "debuff",
     .having = "{you have} {range} debuff{s}",
     .inFight = [](const Reading& r) -> int { return debuffs(r.fight, r.action.self); },
     .typical = 1},
    {.id = "self.isPlayer",
     .phrase = "on the hero",
     .unit = "on an enemy",
     .inFight = [](const Reading& r) -> int { return r.action.self == kPlayer; },
     .flag = true},
    {.id = "player.block",
     .phrase = "your Block",
     .unit = "Block you have",
     .having = "you have {range} Block",
     .inFight = [](const Reading& r) -> int { return r.fight.player().block; },
     .typical = 9},
    {.id = "player.status",
     .phrase = "your {subject}",
     .unit = "{subject}{of yours}",
     .having = "you have {range} {subject}",
     .inFight = [](const Reading& r) -> int { return r.fight.stacksOf(kPlayer, r.subject); },
     .subject = &kStatus,
     .typical = 1},
    {.id = "target.block",
     .phrase = "{its target's} Block",
     .unit = "Block {on its target}",
     .having = "{the target has} {range} Block",
     .inFight = [](const Reading& r) -> int { return target(r).block; },
     .needs = Needs::Target},
    {.id = "target.hp",
     .phrase = "{its target's} HP",
     .unit = "HP {on its target}",
     .inFight = [](const Reading& r) -> int { return target(r).hp; },
     .needs = Needs::Target,
     .typical = 30},
    {.id = "target.hpPercent",
     .phrase = "{its target's} HP",
     .unit = "percent of {its target's} HP",
     .inFight = [](const Reading& r) -> int { return percent(target(r).hp, target(r).maxHp); },
     .needs = Needs::Target,
     .typical = 60},
    {.id = "target.status",
     .phrase = "{its target's} {subject}",
     .unit = "{subject} {on its target}",
     .having = "{the target has} {range} {subject}",
     .inFight = [](const Reading& r) -> int { return r.fight.stacksOf(r.target, r.subject); },
     .needs = Needs::Target,
     .subject = &kStatus,
     .typical = 2},
    {.id = "target.debuffs",
     .phrase = "the number of {its target's} debuffs",
     .unit = "debuff {on its target}",
     .having = "{the target has} {range} debuff{s}",
     .inFight = [](const Reading& r) -> int { return debuffs(r.fight, r.target); },
     .needs = Needs::Target,
     .typical = 1},
    {.id = "target.attacks",
     .phrase = "the target intends to attack",
     .unit = "the target does not intend to attack",
     .inFight = intendsToAttack,
     .needs = Needs::Target,
     .flag = true},
    {.id = "target.dead",
     .phrase = "that kills",
     .unit = "the target survives",
     .inFight = [](const Reading& r) -> int { return !target(r).alive(); },
     .needs = Needs::Target,
     .flag = true},
    {.id = "stacks",
     .phrase = "its stacks",
     .unit = "stack",
     .having = "it has {range} stack{s}",
     .inFight = [](const Reading& r) -> int { return r.action.stacks; },
     .needs = Needs::Trigger,
     .typical = 1},
    {.id = "event.amount",
     .phrase = "{the amount}",
     .unit = "{point of it}",
     .inFight = [](const Reading& r) -> int { return r.action.signal->amount; },
     .inRun = [](const RunReading& r) -> int { return r.signal->amount; },
     .needs = Needs::Trigger},
    {.id = "event.blocked",
     .phrase = "the damage blocked",
     .unit = "damage blocked",
     .inFight = [](const Reading& r) -> int { return r.action.signal->blocked; },
     .needs = Needs::Trigger,
     .typical = 5},
    {.id = "event.fullyBlocked",
     .phrase = "the hit is fully blocked",
     .unit = "the hit is not fully blocked",
     .inFight = [](const Reading& r) -> int {
         return r.action.signal->blocked > 0 && r.action.signal->amount == 0 && !r.action.signal->soaked;
     },
     .needs = Needs::Trigger,
     .flag = true},
    {.id = "event.isAttack",
     .phrase = "it is an attack",
     .unit = "it is not an attack",
     .inFight = [](const Reading& r) -> int { return r.action.signal->attack; },
     .needs = Needs::Trigger,
     .flag = true},
    {.id = "event.isOwn",
     .phrase = "it is {your} own doing",
     .unit = "it is not {your} own doing",
     .inFight = [](const Reading& r) -> int { return r.action.signal->source == r.action.self; },
     .needs = Needs::Trigger,
     .flag = true},
    {.id = "event.onSelf",
     .phrase = "it happens to {you}",
     .unit = "it happens to another",
     .inFight = [](const Reading& r) -> int { return r.action.signal->target == r.action.self; },
     .needs = Needs::Trigger,
     .flag = true},
    {.id = "event.status",
     .phrase = "it is {subject}",
     .unit = "it is not {subject}",
     .inFight = [](const Reading& r) -> int {
         return carriesStatus(r.action.signal->hook) && r.action.signal->status == r.subject;
     },
     .needs = Needs::Trigger,
     .subject = &kStatus,
     .flag = true},
    {.id = "energy",
     .phrase = "your Energy",
     .unit = "Energy left",
     .having = "you have {range} Energy left",
     .inFight = [](const Reading& r) -> int { return r.fight.energy; },
     .typical = 1},
    {.id = "debt",
     .phrase = "your Energy debt",
     .unit = "Energy of debt",
     .having = "you owe {range} Energy",
     .inFight = [](const Reading& r) -> int { return std::max(-r.fight.energy, 0); },
     .typical = 1},
    {.id = "x",
     .phrase = "X",
     .unit = "X",
     .inFight = [](const Reading& r) -> int { return r.fight.paid; },
     .typical = 2},
    {.id = "picked",
     .phrase = "that number",
     .unit = "one",
     .inFight = [](const Reading& r) -> int { return r.fight.picked; },
     .typical = 2},
    {.id = "charge",
     .phrase = "your Charge",
     .unit = "Charge",
     .having = "you have {range} Charge",
     .inFight = [](const Reading& r) -> int { return r.fight.kit.charge; },
     .inRun = [](const RunReading& r) -> int { return r.run.kit.charge; }},
    {.id = "turn",
     .phrase = "the turn number",
     .unit = "turn so far",
     .inFight = [](const Reading& r) -> int { return r.fight.turn; }},
    {.id = "cardsPlayed",
     .phrase = "the number of {subjects} played this turn",
     .unit = "{subject} played this turn",
     .having = "you have played {range} {subjects} this turn",
     .inFight = cardsPlayed,
     .subject = &kCards,
     .typical = 2},
    {.id = "lastCard",
     .phrase = "your last card was {a subject}",
     .unit = "your last card was not {a subject}",
     .inFight = [](const Reading& r) -> int {
         return r.fight.lastPlayed && r.fight.content->matches(*r.fight.lastPlayed, filter(r));
     },
     .subject = &kCards,
     .flag = true},
    {.id = "topCard",
     .phrase = "your next draw is {a subject}",
     .unit = "your next draw is not {a subject}",
     .inFight = [](const Reading& r) -> int {
         return r.fight.piles.size(Pile::Draw) > 0 &&
                r.fight.content->matches(r.fight.piles.at(Pile::Draw, 0), filter(r));
     },
     .subject = &kCards,
     .flag = true},
    {.id = "enemies",
     .phrase = "the number of enemies",
     .unit = "enemy",
     .having = "you face {range} foe{s}",
     .inFight = [](const Reading& r) -> int { return Seats{r.fight.livingEnemies}.count(); },
     .typical = 2},
    {.id = "constructs",
     .phrase = "the number of your constructs",
     .unit = "construct",
     .having = "you have {range} construct{s}",
     .inFight = [](const Reading& r) -> int { return Seats{r.fight.livingAllies & kConstructSeats}.count(); },
     .typical = 2},
    {.id = "constructHp",
     .phrase = "the HP of your constructs",
     .unit = "HP of your constructs",
     .inFight = [](const Reading& r) -> int { return hpOf(r.fight, kConstructSeats); },
     .typical = 10},
    {.id = "wardHp",
     .phrase = "the ward's HP",
     .unit = "HP of the ward",
     .inFight = [](const Reading& r) -> int { return hpOf(r.fight, 1U << kWard); }},
    {.id = "hand",
     .phrase = "the number of {subjects} in your hand",
     .unit = "{subject} in your hand",
     .having = "you hold {range} {subjects}",
     .inFight = inPile<Pile::Hand>,
     .subject = &kCards},
    {.id = "drawPile",
     .phrase = "the number of {subjects} in your draw pile",
     .unit = "{subject} in your draw pile",
     .inFight = inPile<Pile::Draw>,
     .subject = &kCards,
     .typical = 8},
    {.id = "discardPile",
     .phrase = "the number of {subjects} in your discard pile",
     .unit = "{subject} in your discard pile",
     .inFight = inPile<Pile::Discard>,
     .subject = &kCards,
     .typical = 6},
    {.id = "exhaustPile",
     .phrase = "the number of exhausted {subjects}",
     .unit = "exhausted {subject}",
     .having = "you have exhausted {range} {subjects}",
     .inFight = inPile<Pile::Exhaust>,
     .subject = &kCards},
    {.id = "gold",
     .phrase = "your gold",
     .unit = "gold",
     .having = "you have {range} gold",
     .inFight = [](const Reading& r) -> int { return std::max(r.fight.around.purse + r.fight.gold, 0); },
     .inRun = [](const RunReading& r) -> int { return r.run.gold; },
     .typical = 120},
    {.id = "tonics",
     .phrase = "the number of your tonics",
     .unit = "tonic you carry",
     .having = "you carry {range} tonic{s}",
     .inFight = [](const Reading& r) -> int { return r.fight.kit.tonics.size(); },
     .inRun = [](const RunReading& r) -> int { return r.run.kit.tonics.size(); },
     .typical = 1},
    {.id = "hero.class",
     .phrase = "your class is {subject}",
     .unit = "your class is not {subject}",
     .inFight = [](const Reading& r) -> int {
         return r.fight.around.pairing &&
                r.fight.content->pairings[*r.fight.around.pairing].classId == r.subject;
     },
     .inRun = [](const RunReading& r) -> int { return r.run.pairing().classId == r.subject; },
     .subject = &kClass,
     .flag = true},
    {.id = "hero.faction",
     .phrase = "your faction is {subject}",
     .unit = "your faction is not {subject}",
     .inFight = [](const Reading& r) -> int {
         return r.fight.around.pairing &&
                r.fight.content->pairings[*r.fight.around.pairing].factionId == r.subject;
     },
     .inRun = [](const RunReading& r) -> int { return r.run.pairing().factionId == r.subject; },
     .subject = &kFaction,
     .flag = true},
    {.id = "hero.relic",
     .phrase = "you hold {subject}",
     .unit = "you lack {subject}",
     .inRun = [](const RunReading& r) -> int { return r.run.relics.contains(r.subject); },
     .subject = &kRelic,
     .flag = true},
    {.id = "deck",
     .phrase = "the number of {subjects} in your deck",
     .unit = "{subject} in your deck",
     .having = "your deck holds {range} {subjects}",
     .inRun = inDeck,
     .subject = &kCards,
     .typical = 18},
    {.id = "splices",
     .phrase = "the number of your spliced cards",
     .unit = "spliced card",
     .inRun = [](const RunReading& r) -> int {
         return static_cast<int>(std::ranges::count_if(r.run.deck, &Card::altered));
     }},
    {.id = "relics",
     .phrase = "the number of your relics",
     .unit = "relic",
     .having = "you hold {range} relic{s}",
     .inRun = [](const RunReading& r) -> int { return r.run.relics.size(); }},
    {.id = "quests",
     .phrase = "the number of your open quests",
     .unit = "open quest",
     .having = "you have {range} open quest{s}",
     .inRun = [](const RunReading& r) -> int { return r.run.quests.size(); }},
    {.id = "floor",
     .phrase = "the floor",
     .unit = "floor",
     .inRun = [](const RunReading& r) -> int { return r.run.floor; }},
    {.id = "realm",
     .phrase = "the realm's number",
     .unit = "realm so far",
     .inRun = [](const RunReading& r) -> int { return r.run.realm + 1; }},
    {.id = "node",
     .phrase = "the node is {a subject}",
     .unit = "the node is not {a subject}",
     .inRun = [](const RunReading& r) -> int {
         return r.run.node >= 0 && ordinal(r.run.map.nodes[r.run.node].type) == r.subject;
     },
     .subject = &kNode,
     .flag = true},
    {.id = "fight.tier",
     .phrase = "the fight is {subject}",
     .unit = "the fight is not {subject}",
     .inFight = [](const Reading& r) -> int { return ordinal(r.fight.around.tier) == r.subject; },
     .inRun = [](const RunReading& r) -> int { return ordinal(r.run.fight.around.tier) == r.subject; },
     .needs = Needs::Victory,
     .subject = &kTier,
     .flag = true},
    {.id = "fight.hpLost",
     .phrase = "the HP you lost in the fight",
     .unit = "HP you lost in the fight",
     .having = "you lost {range} HP in the fight",
     .inFight = [](const Reading& r) -> int { return r.fight.hpLost; },
     .inRun = [](const RunReading& r) -> int { return r.run.fight.hpLost; },
     .needs = Needs::Victory,
     .typical = 8},
    {.id = "fight.kills",
     .phrase = "the number of enemies slain in the fight",
     .unit = "enemy slain in the fight",
     .inFight = [](const Reading& r) -> int { return r.fight.kills; },
     .inRun = [](const RunReading& r) -> int { return r.run.fight.kills; },
     .needs = Needs::Victory,
     .typical = 1},
    {.id = "fight.turns",
     .phrase = "the fight's length in turns",
     .unit = "turn of the fight",
     .having = "it lasted {range} turn{s}",
     .inRun = [](const RunReading& r) -> int { return r.run.fight.turn; },
     .needs = Needs::Victory},
    {.id = "fight.block",
     .phrase = "your Block at its end",
     .unit = "Block at its end",
     .inRun = [](const RunReading& r) -> int { return r.run.fight.player().block; },
     .needs = Needs::Victory},
    {.id = "fight.exhausted",
     .phrase = "the number of exhausted cards at its end",
     .unit = "exhausted card at its end",
     .inRun = [](const RunReading& r) -> int { return r.run.fight.piles.size(Pile::Exhaust); },
     .needs = Needs::Victory},
    {.id = "fight.lastTurnCards",
     .phrase = "the number of cards played in its last turn",
     .unit = "card played in its last turn",
     .inRun = [](const RunReading& r) -> int { return r.run.fight.cardsPlayed; },
     .needs = Needs::Victory},
    {.id = "fight.tonics",
     .phrase = "the number of tonics used in it",
     .unit = "tonic used in it",
     .inRun = [](const RunReading& r) -> int { return r.run.fight.tonicsUsed; },
     .needs = Needs::Victory},
});

} // namespace

std::span<const Subject> subjects() {
    return kSubjects;
}

std::span<const Quantity> quantities() {
    return kQuantities;
}

} // namespace es::spire
