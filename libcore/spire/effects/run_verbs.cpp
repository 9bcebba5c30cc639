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

template <Favour Which>
void grantFavour(Journey& journey, const Effect& effect) {
    int& owed = journey.run.favours[ordinal(Which)];
    owed = std::clamp(owed + journey.value(effect.amount), 0, kMaxNumber);
}

Verb favourVerb(std::string_view id, std::string_view help, int worth, void (*grant)(Journey&, const Effect&),
                std::string (*text)(const Wording&)) {
    return {.id = id,
            .help = help,
            .asks = true,
            .worth = worth,
            .params = {countParam()},
            .inRun = grant,
            .text = text};
}

Param rarityParam() {
    return {.key = "rarity",
            .help = "How rare.",
            .slot = Slot::Option,
            .terms = std::span(kTerms<Rarity>).first(kOfferedRarities)};
}

std::string_view rarityOf(const Wording& w) {
    return kTerms<Rarity>[w.effect().option].id;
}

} // namespace

std::vector<Verb> runVerbs() {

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
         .params = {rowParam("cardId", "cards")},
         .inRun = [](Journey& journey, const Effect& effect) { journey.gainCard({effect.ref}); },
         .text =
             [](const Wording& w) {
                 return fmt::format("add {} to your deck", w.content().cards[w.effect().ref].label.name);
             }},
        {.id = "GAIN_RANDOM_CARD",
         .help = "Adds a card from the hero's reward pool to the deck.",
         .worth = 8,
         .params = {rarityParam()},
         .inRun = [](Journey& journey,
                     const Effect& effect) { journey.gainRandomCard(static_cast<Rarity>(effect.option)); },
         .text = [](const Wording& w) { return fmt::format("gain a random {} card", rarityOf(w)); }},
        {.id = "GAIN_RELIC",
         .help = "Gives a relic, unless the hero has it.",
         .role = Role::Relic,
         .params = {rowParam("relicId", "relics")},
         .inRun = [](Journey& journey, const Effect& effect) { journey.gainRelic(effect.ref); },
         .text = [](const Wording& w) { return "gain " + w.content().relics[w.effect().ref].label.name; }},
        {.id = "GAIN_RANDOM_RELIC",
         .help = "Gives a relic that the hero lacks.",
         .worth = 25,
         .inRun = [](Journey& journey, const Effect&) { journey.gainRandomRelic(); },
         .text = [](const Wording&) { return std::string("gain a random relic"); }},
        {.id = "GAIN_TONIC",
         .help = "Gives a tonic, if the belt has room.",
         .role = Role::Tonic,
         .worth = 7,
         .params = {rowParam("tonicId", "tonics")},
         .inRun = [](Journey& journey, const Effect& effect) { journey.gainTonic(effect.ref); },
         .text = [](const Wording& w) { return "gain " + w.content().tonics[w.effect().ref].label.name; }},
        {.id = "GAIN_RANDOM_TONIC",
         .help = "Gives a tonic, if the belt has room.",
         .worth = 7,
         .inRun = [](Journey& journey, const Effect&) { journey.gainRandomTonic(); },
         .text = [](const Wording&) { return std::string("gain a random tonic"); }},
        {.id = "SPLICE_RANDOM_CARD",
         .help = "Gives random cards of the deck a damage or block splice.",
         .worth = 9,
         .params = {countParam(), filterParam()},
         .inRun =
             [](Journey& journey, const Effect& effect) {
                 journey.spliceRandomCards(journey.value(effect.amount), effect.filter);
             },
         .text = [](const Wording& w) { return "splice " + w.cards("random "); }},
        {.id = "LOSE_RANDOM_CARD",
         .help = "Takes random cards out of the deck.",
         .params = {countParam(), filterParam()},
         .inRun =
             [](Journey& journey, const Effect& effect) {
                 journey.loseRandomCards(journey.value(effect.amount), effect.filter);
             },
         .text =
             [](const Wording& w) { return fmt::format("remove {} from your deck", w.cards("random ")); }},
        {.id = "NEXT_FIGHT_STATUS",
         .help = "The hero starts the next fight with a status.",
         .role = Role::Status,
         .params = {rowParam("statusId", "statuses"),
                    {.key = "stacks", .help = "Its stacks.", .fallback = 1, .min = -kMaxNumber}},
         .inRun = [](Journey& journey,
                     const Effect& effect) { journey.prepare({effect.ref, journey.value(effect.amount)}); },
         .text = [](const Wording& w) { return "start the next fight with " + w.amount(w.status()); }},
        {.id = "REVEAL_MAP",
         .help = "Lifts the fog from the whole realm.",
         .worth = 4,
         .inRun = [](Journey& journey, const Effect&) { journey.run.map.revealAll(); },
         .text = [](const Wording&) { return std::string("reveal the realm's map"); }},
        {.id = "START_QUEST",
         .help = "Starts a quest, if the hero has room and has not had it.",
         .role = Role::Quest,
         .worth = 10,
         .params = {rowParam("questId", "quest_templates")},
         .inRun = [](Journey& journey,
                     const Effect& effect) { journey.startQuest(effect.ref, journey.rollGoal(effect.ref)); },
         .text =
             [](const Wording& w) {
                 return "start the quest " + w.content().quests[w.effect().ref].label.name;
             }},
        {.id = "START_FIGHT",
         .help = "A fight begins as the player moves on.",
         .role = Role::Fight,
         .asks = true,
         .params = {rowParam("encounterId", "encounters")},
         .inRun = [](Journey& journey, const Effect& effect) { journey.run.pendingFight = effect.ref; },
         .text =
             [](const Wording& w) { return "fight " + w.content().encounters[w.effect().ref].label.name; }},
        {.id = "OFFER_CARDS",
         .help = "The player may take one of some cards from the hero's reward pool.",
         .asks = true,
         .worth = 4,
         .params = {countParam(), rarityParam()},
         .inRun =
             [](Journey& journey, const Effect& effect) {
                 journey.offerCards(journey.value(effect.amount), static_cast<Rarity>(effect.option));
             },
         .text = [](const Wording& w) { return "take one of " + w.cards(fmt::format("{} ", rarityOf(w))); }},
        favourVerb("REMOVE_CARD", "The player may remove cards from the deck before leaving the room.", 15,
                   grantFavour<Favour::Remove>,
                   [](const Wording& w) { return fmt::format("remove {} from your deck", w.cards()); }),
        favourVerb("SPLICE_CARD", "The player may splice cards before leaving the room.", 15,
                   grantFavour<Favour::Splice>, [](const Wording& w) { return "splice " + w.cards(); }),
        favourVerb("TRANSFORM_CARD", "The player may turn cards into random others before leaving the room.",
                   13, grantFavour<Favour::Transform>,
                   [](const Wording& w) { return "transform " + w.cards(); }),
        favourVerb("COPY_CARD", "The player may copy cards of the deck before leaving the room.", 13,
                   grantFavour<Favour::Copy>,
                   [](const Wording& w) { return fmt::format("copy {} in your deck", w.cards()); }),
    };
}

} // namespace es::spire
