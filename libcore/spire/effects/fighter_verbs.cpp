// The verbs that act on fighters.
#include "spire/combat/combat.hpp"
#include "spire/run/journey.hpp"
#include "spire/text/wording.hpp"

#include <fmt/core.h>

#include <utility>

namespace es::spire {
namespace {

using Slot = Param::Slot;

/// A verb that does `Operation(combat, effect, action, seat, amount)` to each target.
template <auto Operation>
[[gnu::flatten]] void toEachTarget(Combat& combat, const Effect& effect, const Action& action) {
    combat.forEachTarget(effect, action, [&](Seat seat) {
        Operation(combat, effect, action, seat, combat.value(effect.amount, action, seat));
    });
}

/// The same for one known fighter, and an amount that counts nothing.
template <auto Operation, Target Whom>
[[gnu::flatten]] void toOneTarget(Combat& combat, const Effect& effect, const Action& action) {
    const Seat seat = Whom == Target::Ward && combat.fight.lives(kWard) ? kWard : action.seatOf(Whom);
    if (combat.fight.fighters[seat].alive()) {
        Operation(combat, effect, action, seat, effect.amount.ownStacks ? action.stacks : effect.amount.plus);
    }
}

template <auto Operation>
Resolver forOneTarget(const Effect& effect) {
    if (effect.amount.of != nullptr && !effect.amount.ownStacks) {
        return nullptr;
    }
    switch (effect.target) {
    case Target::Chosen: return toOneTarget<Operation, Target::Chosen>;
    case Target::Self: return toOneTarget<Operation, Target::Self>;
    case Target::Player: return toOneTarget<Operation, Target::Player>;
    case Target::Ward: return toOneTarget<Operation, Target::Ward>;
    case Target::EventSource: return toOneTarget<Operation, Target::EventSource>;
    case Target::EventTarget: return toOneTarget<Operation, Target::EventTarget>;
    default: return nullptr;
    }
}

void hit(Combat& combat, const Effect& /*effect*/, const Action& action, Seat seat, int amount) {
    combat.damage(action, seat, amount);
}

void hitRepeatedly(Combat& combat, const Effect& effect, const Action& action, Seat seat, int amount) {
    for (int hits = effect.second.plus;
         hits > 0 && combat.canAct(action) && combat.fight.fighters[seat].alive() && combat.spendHit();
         --hits) {
        combat.damage(action, seat, amount);
    }
}

Resolver damageShortcut(const Effect& effect) {
    if (effect.second.is(1)) {
        return forOneTarget<hit>(effect);
    }
    // Hits that are meant for the ward go on to the hero once it falls.
    return effect.second.of == nullptr && effect.target != Target::Ward ? forOneTarget<hitRepeatedly>(effect)
                                                                        : nullptr;
}

[[gnu::flatten]] void dealDamage(Combat& combat, const Effect& effect, const Action& action) {
    // The amount is settled before the first hit, unless it depends on who is hit.
    const bool varies = effect.amount.of != nullptr && effect.amount.of->needs == Needs::Target;
    const int base = combat.value(effect.amount, action, action.chosen);
    for (int hits = combat.value(effect.second, action, action.chosen); hits > 0 && combat.spendHit();
         --hits) {
        combat.forEachTarget(effect, action, [&](Seat seat) {
            combat.damage(action, seat, varies ? combat.value(effect.amount, action, seat) : base);
        });
    }
}

std::string dealDamageText(const Wording& w) {
    return (w.onSelf() ? "take " : "deal ") + w.damage() + w.repeats();
}

void gainBlock(Combat& combat, const Effect& /*effect*/, const Action& action, Seat seat, int amount) {
    combat.gainBlock(action, seat, amount);
}

void loseBlock(Combat& combat, const Effect& /*effect*/, const Action& /*action*/, Seat seat, int amount) {
    int& block = combat.fight.fighters[seat].block;
    block -= std::clamp(amount, 0, block);
}

void applyStatus(Combat& combat, const Effect& effect, const Action& action, Seat seat, int amount) {
    combat.changeStatus(action.self, seat, effect.ref, amount);
}

std::string applyStatusText(const Wording& w) {
    if (std::string spelled = w.spelledOutStatus(); !spelled.empty()) {
        return spelled;
    }
    if (w.negative()) {
        return w.loses(w.magnitude(w.status()));
    }
    if (w.onSelf() || w.toHero()) {
        return w.gains(w.amount(w.status()));
    }
    // A gift to the enemy must not read like one to oneself.
    const bool gift =
        w.effect().target == Target::Chosen && w.content().handlers[w.effect().ref].goesNegative;
    return gift ? "give the target " + w.amount(w.status()) : "apply " + w.amount(w.status() + w.toTarget());
}

void removeStatus(Combat& combat, const Effect& effect, const Action& action, Seat seat, int /*amount*/) {
    combat.changeStatus(action.self, seat, effect.ref, -combat.fight.stacksOf(seat, effect.ref));
}

void cleanse(Combat& combat, const Effect& /*effect*/, const Action& action, Seat seat, int /*amount*/) {
    decltype(Fight::statuses) held;
    held.assign(combat.fight.statuses);
    for (const Handler& handler : held) {
        if (std::cmp_equal(handler.owner, seat) && combat.content.handlers[handler.def].harmful) {
            combat.changeStatus(action.self, seat, handler.def, -handler.stacks);
        }
    }
}

void heal(Combat& combat, const Effect& /*effect*/, const Action& /*action*/, Seat seat, int amount) {
    combat.heal(seat, amount);
}

void loseHp(Combat& combat, const Effect& /*effect*/, const Action& action, Seat seat, int amount) {
    combat.loseHp(action.self, seat, amount);
}

void echoBurn(Combat& combat, const Effect& effect, const Action& action, Seat seat, int amount) {
    const int bonus = combat.value(effect.second, action, seat);
    combat.loseHp(action.self, seat, amount);
    if (combat.fight.fighters[seat].alive()) {
        combat.changeStatus(action.self, seat, effect.ref, bonus);
    }
}

std::string cancelText(const Wording& w) {
    if (w.hook() == Hook::BlockClearing) {
        return "keep it";
    }
    return w.hook() == Hook::BeforeCardPlayed ? "prevent the play" : "skip the action";
}

Verb statusVerb(std::string_view id, std::string_view help, std::string_view status, bool aimed) {
    Verb verb{.id = id,
              .help = help,
              .role = Role::Status,
              .aimed = aimed,
              .status = status,
              .inFight = toEachTarget<applyStatus>,
              .shortcut = forOneTarget<applyStatus>,
              .text = applyStatusText};
    if (status.empty()) {
        verb.params.push_back(rowParam("statusId", "statuses"));
    }
    verb.params.push_back({.key = "stacks",
                           .help = "Stacks to add; below 0 takes them away.",
                           .fallback = 1,
                           .min = -kMaxNumber});
    return verb;
}

} // namespace

std::vector<Verb> fighterVerbs() {
    return {
        {.id = "DEAL_DAMAGE",
         .help = "Damage that block absorbs first. From a card or a move it is an attack.",
         .role = Role::Damage,
         .aimed = true,
         .params = {{"baseDamage", "Damage of each hit."}, {"hits", "Number of hits.", Slot::Second, 1}},
         .inFight = dealDamage,
         .shortcut = damageShortcut,
         .text = dealDamageText},
        {.id = "GAIN_BLOCK",
         .help = "Block, which absorbs damage until its owner's next turn.",
         .role = Role::Block,
         .params = {{"baseBlock", "Block to gain."}},
         .inFight = toEachTarget<gainBlock>,
         .shortcut = forOneTarget<gainBlock>,
         .text =
             [](const Wording& w) {
                 return w.onSelf() || w.toHero() ? w.gains(w.block()) : "give " + w.block();
             }},
        statusVerb("APPLY_STATUS", "Adds stacks of any status.", "", true),
        statusVerb("APPLY_STASIS", "Adds Stasis.", "STASIS", true),
        statusVerb("APPLY_ECHO_LOCK", "Adds Echo-Lock.", "ECHO_LOCK", true),
        statusVerb("GAIN_DENSITY", "Adds Density.", "DENSITY", false),
        {.id = "REMOVE_STATUS",
         .help = "Takes away every stack of a status.",
         .role = Role::Cleanse,
         .params = {rowParam("statusId", "statuses")},
         .inFight = toEachTarget<removeStatus>,
         .shortcut = forOneTarget<removeStatus>,
         .text = [](const Wording& w) { return w.loses("all " + w.status()); }},
        {.id = "CLEANSE",
         .help = "Takes away every harmful status.",
         .worth = 3,
         .inFight = toEachTarget<cleanse>,
         .text = [](const Wording& w) { return w.loses("all debuffs"); }},
        {.id = "LOSE_BLOCK",
         .help = "Takes block away.",
         .role = Role::Wound,
         .params = {{"amount", "Block to take away."}},
         .inFight = toEachTarget<loseBlock>,
         .text = [](const Wording& w) { return w.loses(w.allOr("Block")); }},
        {.id = "HEAL",
         .help = "Restores HP, up to the maximum.",
         .role = Role::Heal,
         .params = {{"amount", "HP to restore."}},
         .inFight = toEachTarget<heal>,
         .inRun = [](Journey& journey, const Effect& effect) { journey.heal(journey.value(effect.amount)); },
         .text =
             [](const Wording& w) {
                 return w.onSelf() ? "heal " + w.amount("HP") : "restore " + w.amount("HP" + w.toTarget());
             }},
        {.id = "LOSE_HP",
         .help = "Takes HP, ignoring block. It can kill.",
         .role = Role::Wound,
         .params = {{"amount", "HP to take."}},
         .inFight = toEachTarget<loseHp>,
         .shortcut = forOneTarget<loseHp>,
         .inRun = [](Journey& journey,
                     const Effect& effect) { journey.loseHp(journey.value(effect.amount)); },
         .text = [](const Wording& w) { return w.loses(w.allOr("HP")); }},
        {.id = "ECHO_BURN",
         .help = "Pays HP, ignoring block, for a stronger next hit.",
         .role = Role::Wound,
         .status = "ECHO_BURN",
         .params = {{"selfDamage", "HP to pay."},
                    {"bonusDamage", "Damage added to the next hit.", Slot::Second}},
         .inFight = toEachTarget<echoBurn>,
         .text =
             [](const Wording& w) {
                 return fmt::format("{} for {}", w.loses(w.amount("HP")), w.second(w.status()));
             }},
        {.id = "CANCEL",
         .help = "Stops what the trigger's event announces: a card play, an enemy's action or the clearing "
                 "of block.",
         .role = Role::Cancel,
         .inFight = [](Combat&, const Effect&, const Action& action) { action.signal->cancelled = true; },
         .text = cancelText},
    };
}

} // namespace es::spire
