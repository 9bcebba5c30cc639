// The verbs that act on the player's Energy, abilities and piles, whoever uses them.
#include "spire/combat/combat.hpp"
#include "spire/run/journey.hpp"
#include "spire/text/wording.hpp"

#include <fmt/core.h>

#include <utility>

namespace es::spire {
namespace {

using Slot = Param::Slot;

int amountOf(const Combat& combat, const Effect& effect, const Action& action) {
    return combat.value(effect.amount, action, action.chosen);
}

void addCard(Combat& combat, const Effect& effect, const Action& action) {
    for (int left = std::min(amountOf(combat, effect, action), kMaxCards); left > 0; --left) {
        combat.create({effect.ref}, static_cast<Pile>(effect.option));
    }
}

std::string addCardText(const Wording& w) {
    const auto pile = static_cast<Pile>(w.effect().option);
    const std::string cards = w.copiesOf(w.content().cards[w.effect().ref].label.name);
    return pile == Pile::Draw ? fmt::format("shuffle {} into your draw pile", cards)
                              : fmt::format("add {} to your {}", cards, termOf(pile).text);
}

void addRandomCard(Combat& combat, const Effect& effect, const Action& action) {
    const Content& content = combat.content;
    const auto& pools = content.pairings[combat.fight.around.pairing.value_or(0)].cardPools;
    const auto nth = [&](std::size_t place) {
        std::size_t rarity = 0;
        for (; place >= pools[rarity].size(); ++rarity) {
            place -= pools[rarity].size();
        }
        return Card{pools[rarity][place]};
    };
    const auto count = static_cast<int>(pools[0].size() + pools[1].size() + pools[2].size());
    for (int left = std::min(amountOf(combat, effect, action), kMaxHand); left > 0; --left) {
        const int picked = combat.fight.effectRng.among(
            count, [&](int i) { return content.matches(nth(i), effect.filter); });
        if (picked >= 0) {
            Card card = nth(picked);
            card.cheapen(effect.second.plus);
            combat.create(card, Pile::Hand);
        }
    }
}

void echoLastCard(Combat& combat, const Effect& effect, const Action& /*action*/) {
    std::optional<Card> card = combat.fight.lastPlayed;
    if (!std::exchange(combat.fight.lastEchoed, true) && card &&
        combat.content.cards[card->def].type < CardType::Power && !combat.content.has(*card, Keyword::Echo)) {
        card->marks |= bit(Mark::Echo);
        card->cheapen(effect.second.plus);
        combat.create(*card, Pile::Hand);
    }
}

void discardTop(Combat& combat, const Effect& effect, const Action& action) {
    Piles& piles = combat.fight.piles;
    for (int left = std::min(amountOf(combat, effect, action), kMaxCards);
         left > 0 && piles.size(Pile::Draw) > 0; --left) {
        const Card card = piles.drawTop();
        combat.place(card, Pile::Discard);
        combat.raise(kPlayer, {.hook = Hook::CardDiscarded, .card = card});
    }
}

void readyAbility(Combat& combat, const Effect& /*effect*/, const Action& /*action*/) {
    if (const int place = combat.fight.findAbility(AbilityKind::Innate); place >= 0) {
        combat.fight.abilities[place].wait = 0;
    }
}

std::string heroGains(const Wording& w, std::string_view noun) {
    return w.heroDoes(w.negative() ? "lose " + w.magnitude(noun) : "gain " + w.amount(noun));
}

} // namespace

std::vector<Verb> cardVerbs() {
    return {
        {.id = "GAIN_ENERGY",
         .help = "Energy for this turn.",
         .role = Role::Energy,
         .params = {{.key = "amount", .help = "Energy to gain; below 0 takes it away.", .min = -kMaxNumber}},
         .inFight = [](Combat& combat, const Effect& effect,
                       const Action& action) { combat.gainEnergy(amountOf(combat, effect, action)); },
         .text = [](const Wording& w) { return heroGains(w, "Energy"); }},
        {.id = "GAIN_CHARGE",
         .help = "Charges the hero's ultimate. Charge lasts from fight to fight.",
         .worth = 2,
         .params = {{.key = "amount", .help = "Charge to gain; below 0 takes it away.", .min = -kMaxNumber}},
         .inFight = [](Combat& combat, const Effect& effect,
                       const Action& action) { combat.gainCharge(amountOf(combat, effect, action)); },
         .inRun = [](Journey& journey,
                     const Effect& effect) { journey.gainCharge(journey.value(effect.amount)); },
         .text = [](const Wording& w) { return heroGains(w, "Charge"); }},
        {.id = "READY_ABILITY",
         .help = "Ends the cooldown of the hero's innate ability.",
         .worth = 4,
         .inFight = readyAbility,
         .text = [](const Wording&) { return std::string("ready your innate ability"); }},
        {.id = "DRAW_CARDS",
         .help = "Draws cards, up to the hand's limit.",
         .role = Role::Draw,
         .params = {countParam()},
         .inFight = [](Combat& combat, const Effect& effect,
                       const Action& action) { combat.draw(amountOf(combat, effect, action)); },
         .text = [](const Wording& w) { return w.heroDoes("draw " + w.cards()); }},
        {.id = "LOGIC_STREAM",
         .help = "Draws the uppermost cards of a kind; when the draw pile has none, from the discard pile.",
         .role = Role::Draw,
         .params = {countParam(), filterParam()},
         .inFight =
             [](Combat& combat, const Effect& effect, const Action& action) {
                 combat.drawMatching(amountOf(combat, effect, action), effect.filter);
             },
         .text = [](const Wording& w) { return w.heroDoes("draw " + w.cards()); }},
        {.id = "DISCARD_TOP",
         .help = "Discards from the top of the draw pile.",
         .params = {countParam()},
         .inFight = discardTop,
         .text =
             [](const Wording& w) {
                 return w.heroDoes(fmt::format("discard {} from the top of your draw pile", w.cards()));
             }},
        {.id = "ADD_CARD",
         .help = "Creates cards for this fight only.",
         .role = Role::Card,
         .params = {rowParam("cardId", "cards"),
                    countParam(),
                    {.key = "pile",
                     .help = "Where they go; in the draw pile, at a random depth.",
                     .slot = Slot::Option,
                     .fallback = ordinal(Pile::Discard),
                     .terms = kTerms<Pile>}},
         .inFight = addCard,
         .text = addCardText},
        {.id = "ADD_RANDOM_CARD",
         .help = "Creates cards from the hero's reward pool in the hand, for this fight only.",
         .worth = 5,
         .params = {countParam(), filterParam(), discountParam(0)},
         .inFight = addRandomCard,
         .text =
             [](const Wording& w) {
                 return fmt::format("add {} to your hand{}", w.cards("random "), w.discount());
             }},
        {.id = "ECHO_LAST_CARD",
         .help = "Creates an Echo of the Attack or Skill that was played last, unless that was an Echo or "
                 "has echoed.",
         .role = Role::Copy,
         .worth = 6,
         .params = {discountParam(0)},
         .inFight = echoLastCard,
         .text =
             [](const Wording& w) {
                 return "add an Echo of the last card you played to your hand" + w.discount();
             }},
    };
}

} // namespace es::spire
