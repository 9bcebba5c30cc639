// The verbs that act on the player's energy and piles, whoever uses them.
#include "spire/combat/combat.hpp"
#include "spire/text/wording.hpp"

#include <fmt/core.h>

namespace es::spire {
namespace {

using Slot = Param::Slot;

int countOf(const Combat& combat, const Effect& effect, const Action& action) {
    return combat.value(effect.amount, action, action.chosen);
}

template <Pile From, Pile To>
void askToMove(Combat& combat, const Effect& effect, const Action& action) {
    combat.ask(From, To, countOf(combat, effect, action));
}

void addCard(Combat& combat, const Effect& effect, const Action& action) {
    for (int left = std::min(countOf(combat, effect, action), kMaxCards); left > 0; --left) {
        combat.create(effect.ref, static_cast<Pile>(effect.option));
    }
}

std::string addCardText(const Wording& w) {
    const auto pile = static_cast<Pile>(w.effect().option);
    const std::string cards = w.copiesOf(w.content().cards[w.effect().ref].label.name);
    return pile == Pile::Draw ? fmt::format("shuffle {} into your draw pile", cards)
                              : fmt::format("add {} to your {}", cards, termOf(pile).text);
}

} // namespace

std::vector<Verb> cardVerbs() {
    const Param count{.key = "count", .help = "Number of cards.", .fallback = 1};
    return {
        {.id = "GAIN_ENERGY",
         .help = "Energy for this turn.",
         .role = Role::Energy,
         .params = {{.key = "amount", .help = "Energy to gain; below 0 takes it away.", .min = -kMaxNumber}},
         .inFight = [](Combat& combat, const Effect& effect,
                       const Action& action) { combat.gainEnergy(countOf(combat, effect, action)); },
         .text =
             [](const Wording& w) {
                 return w.heroDoes(w.negative() ? "lose " + w.magnitude("Energy")
                                                : "gain " + w.amount("Energy"));
             }},
        {.id = "DRAW_CARDS",
         .help = "Draws cards, up to the hand's limit.",
         .role = Role::Draw,
         .params = {count},
         .inFight = [](Combat& combat, const Effect& effect,
                       const Action& action) { combat.draw(countOf(combat, effect, action)); },
         .text = [](const Wording& w) { return w.heroDoes("draw " + w.cards()); }},
        {.id = "ECHO_RECALL",
         .help = "The player picks cards of the discard pile to take into the hand.",
         .role = Role::Draw,
         .asks = true,
         .params = {count},
         .inFight = askToMove<Pile::Discard, Pile::Hand>,
         .text =
             [](const Wording& w) { return fmt::format("take back {} from your discard pile", w.cards()); }},
        {.id = "DISCARD_CARDS",
         .help = "The player picks cards of the hand to discard.",
         .asks = true,
         .params = {count},
         .inFight = askToMove<Pile::Hand, Pile::Discard>,
         .text = [](const Wording& w) { return "discard " + w.cards(); }},
        {.id = "EXHAUST_CARDS",
         .help = "The player picks cards of the hand to exhaust.",
         .asks = true,
         .params = {count},
         .inFight = askToMove<Pile::Hand, Pile::Exhaust>,
         .text = [](const Wording& w) { return fmt::format("exhaust {} from your hand", w.cards()); }},
        {.id = "ADD_CARD",
         .help = "Creates cards for this fight only.",
         .role = Role::Card,
         .params = {{.key = "cardId", .help = "The card.", .slot = Slot::Row, .table = "cards"},
                    count,
                    {.key = "pile",
                     .help = "Where they go; in the draw pile, at a random depth.",
                     .slot = Slot::Option,
                     .fallback = ordinal(Pile::Discard),
                     .terms = kTerms<Pile>}},
         .inFight = addCard,
         .text = addCardText},
    };
}

} // namespace es::spire
