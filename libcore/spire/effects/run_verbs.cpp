// The verbs whose results outlast a fight.
#include "spire/combat/combat.hpp"
#include "spire/run/journey.hpp"
#include "spire/text/wording.hpp"

#include <fmt/core.h>

namespace es::spire {
namespace {

using Slot = Param::Slot;

void gainGold(Combat& combat, const Effect& effect, const Action& action) {
    int& gold = combat.fight.gold;
    gold = std::clamp(gold + combat.value(effect.amount, action, action.chosen), -kMaxGold, kMaxGold);
}

void gainMaxHp(Combat& combat, const Effect& effect, const Action& action) {
    combat.forEachTarget(effect, action, [&](Seat seat) {
        Fighter& fighter = combat.fight.fighters[seat];
        const int change = changeMaxHp(fighter.hp, fighter.maxHp, combat.value(effect.amount, action, seat));
        emit(combat.sink, {.kind = Event::Kind::MaxHpChanged, .target = seat, .amount = change});
    });
}

std::string gainOrLose(const Wording& w, std::string_view noun) {
    return w.negative() ? "lose " + w.magnitude(noun) : "gain " + w.amount(noun);
}

template <int Favours::* Which>
void grantFavour(Journey& journey, const Effect& effect) {
    int& owed = journey.run.favours.*Which;
    owed = std::clamp(owed + journey.value(effect.amount), 0, kMaxNumber);
}

} // namespace

std::vector<Verb> runVerbs() {
    const Param count{.key = "count", .help = "Number of cards.", .fallback = 1};
    return {
        {.id = "GAIN_GOLD",
         .help = "Gold for the hero. In a fight it is settled when the fight ends.",
         .role = Role::Gift,
         .params = {{.key = "amount", .help = "Gold to gain; below 0 takes it away.", .min = -kMaxNumber}},
         .inFight = gainGold,
         .inRun = [](Journey& journey,
                     const Effect& effect) { journey.gainGold(journey.value(effect.amount)); },
         .text = [](const Wording& w) { return w.heroDoes(gainOrLose(w, "gold")); }},
        {.id = "GAIN_MAX_HP",
         .help = "Raises maximum HP, and HP with it.",
         .role = Role::Heal,
         .params = {{.key = "amount",
                     .help = "HP to add; below 0 takes it away, down to 1.",
                     .min = -kMaxNumber}},
         .inFight = gainMaxHp,
         .inRun = [](Journey& journey,
                     const Effect& effect) { journey.gainMaxHp(journey.value(effect.amount)); },
         .text = [](const Wording& w) { return gainOrLose(w, "maximum HP"); }},
        {.id = "GAIN_CARD",
         .help = "Adds a card to the deck.",
         .role = Role::Card,
         .params = {{.key = "cardId", .help = "The card.", .slot = Slot::Row, .table = "cards"}},
         .inRun = [](Journey& journey, const Effect& effect) { journey.gainCard(effect.ref); },
         .text =
             [](const Wording& w) {
                 return fmt::format("add {} to your deck", w.content().cards[w.effect().ref].label.name);
             }},
        {.id = "GAIN_RANDOM_CARD",
         .help = "Adds a card from the hero's reward pool to the deck.",
         .role = Role::Other,
         .params = {{.key = "rarity",
                     .help = "Its rarity.",
                     .slot = Slot::Option,
                     .terms = std::span(kTerms<Rarity>).first(kOfferedRarities)}},
         .inRun = [](Journey& journey,
                     const Effect& effect) { journey.gainRandomCard(static_cast<Rarity>(effect.option)); },
         .text =
             [](const Wording& w) {
                 return fmt::format("gain a random {} card", kTerms<Rarity>[w.effect().option].id);
             }},
        {.id = "GAIN_RELIC",
         .help = "Gives a relic, unless the hero has it.",
         .role = Role::Relic,
         .params = {{.key = "relicId", .help = "The relic.", .slot = Slot::Row, .table = "relics"}},
         .inRun = [](Journey& journey, const Effect& effect) { journey.gainRelic(effect.ref); },
         .text = [](const Wording& w) { return "gain " + w.content().relics[w.effect().ref].label.name; }},
        {.id = "GAIN_RANDOM_RELIC",
         .help = "Gives a relic that the hero lacks.",
         .inRun = [](Journey& journey, const Effect&) { journey.gainRandomRelic(); },
         .text = [](const Wording&) { return std::string("gain a random relic"); }},
        {.id = "REMOVE_CARD",
         .help = "The player may remove cards from the deck before leaving the room.",
         .asks = true,
         .params = {count},
         .inRun = grantFavour<&Favours::removals>,
         .text = [](const Wording& w) { return fmt::format("remove {} from your deck", w.cards()); }},
        {.id = "SPLICE_CARD",
         .help = "The player may splice cards before leaving the room.",
         .asks = true,
         .params = {count},
         .inRun = grantFavour<&Favours::splices>,
         .text = [](const Wording& w) { return "splice " + w.cards(); }},
    };
}

} // namespace es::spire
