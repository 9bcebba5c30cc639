// The verbs for constructs, summons and an enemy's own plans.
#include "spire/combat/combat.hpp"
#include "spire/text/wording.hpp"

namespace es::spire {
namespace {

template <void (Combat::*Operation)(Seat)>
void onSlot(Combat& combat, const Effect& /*effect*/, int slot) {
    (combat.*Operation)(kFirstConstruct + slot);
}

void dismantle(Combat& combat, const Effect& /*effect*/, int slot) {
    combat.loseHp(kPlayer, kFirstConstruct + slot, kMaxNumber);
}

template <void (Combat::*Operation)(Index)>
void bringIn(Combat& combat, const Effect& effect, const Action& action) {
    for (int left = std::min(combat.value(effect.amount, action, action.chosen), kMaxEnemies); left > 0;
         --left) {
        (combat.*Operation)(effect.ref);
    }
}

constexpr Picking kOverclock{.purpose = "overclock", .take = onSlot<&Combat::overclock>};
constexpr Picking kOperate{.purpose = "run", .take = onSlot<&Combat::operate>};
constexpr Picking kDismantle{.purpose = "dismantle", .take = dismantle, .sacrifice = true};

} // namespace

std::vector<Verb> rosterVerbs() {
    return {
        {.id = "DEPLOY_CONSTRUCT",
         .help =
             "Puts a construct in a free slot. With none free, the one with the least HP is destroyed first.",
         .role = Role::Construct,
         .params = {rowParam("constructId", "constructs"), countParam("How many.")},
         .inFight = bringIn<&Combat::deploy>,
         .text =
             [](const Wording& w) {
                 return "deploy " + w.some(w.content().constructs[w.effect().ref].label.name);
             }},
        picker({.id = "OVERCLOCK_CONSTRUCT",
                .help = "A construct acts now, and loses a share of its maximum HP.",
                .picking = &kOverclock,
                .worth = 3,
                .text = [](const Wording& w) { return "overclock " + w.picks(); }}),
        picker({.id = "RUN_CONSTRUCT",
                .help = "A construct acts now, at no cost to it.",
                .picking = &kOperate,
                .worth = 4,
                .text = [](const Wording& w) { return "make " + w.picks() + " act now"; }}),
        picker({.id = "DISMANTLE_CONSTRUCT",
                .help = "Destroys a construct.",
                .picking = &kDismantle,
                .worth = -5,
                .text = [](const Wording& w) { return "destroy " + w.picks(); }}),
        {.id = "SUMMON",
         .help = "An enemy joins the fight, if there is room. It first acts in the next enemy phase.",
         .role = Role::Summon,
         .params = {rowParam("enemyId", "enemies"), countParam("How many.")},
         .inFight = bringIn<&Combat::summon>,
         .text =
             [](const Wording& w) {
                 return "summon " + w.some(w.content().enemies[w.effect().ref].label.name);
             }},
        {.id = "FLEE",
         .help = "The enemy that acts leaves the fight. That is no death.",
         .role = Role::Flee,
         .inFight = [](Combat& combat, const Effect&, const Action& action) { combat.flee(action.self); },
         .text = [](const Wording&) { return std::string("flee"); }},
        {.id = "SET_MOVE",
         .help =
             "Changes the enemy's own intent, and so which moves follow: the way into a boss's next phase.",
         .params = {{.key = "move", .help = "The id of one of its moves.", .slot = Param::Slot::Move}},
         .inFight = [](Combat& combat, const Effect& effect,
                       const Action& action) { combat.setMove(action.self, effect.ref); },
         .text = [](const Wording& w) { return "switch to " + w.move(); }},
    };
}

} // namespace es::spire
