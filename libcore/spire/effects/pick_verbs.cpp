// The verbs that pick cards out of a pile.
#include "spire/combat/combat.hpp"
#include "spire/text/wording.hpp"

#include <fmt/core.h>

#include <utility>

namespace es::spire {
namespace {

template <Pile From, Pile To>
void move(Combat& combat, const Effect& /*effect*/, int place) {
    const Card card = combat.fight.piles.take(From, place);
    combat.place(card, To);
    if (To == Pile::Discard) {
        combat.raise(kPlayer, {.hook = Hook::CardDiscarded, .card = card});
    }
}

void stack(Combat& combat, const Effect& /*effect*/, int place) {
    const Card card = combat.fight.piles.hand.take(place);
    combat.fight.piles.putOnTop(card);
    emit(combat.sink, {.kind = Event::Kind::CardMoved, .id = card.def, .detail = ordinal(Pile::Draw)});
}

void mutate(Combat& combat, const Effect& /*effect*/, int place) {
    const Card card = combat.fight.piles.hand[place];
    combat.fight.piles.hand[place] = combat.content.mutated(card);
    emit(combat.sink, {.kind = Event::Kind::CardMutated, .id = card.def, .detail = place});
    combat.raise(kPlayer, {.hook = Hook::CardMutated, .card = card});
}

void cheapen(Combat& combat, const Effect& effect, int place) {
    combat.fight.piles.hand[place].cheapen(effect.second.plus);
}

void retain(Combat& combat, const Effect& /*effect*/, int place) {
    combat.fight.piles.hand[place].marks |= bit(Mark::Retained);
}

void echo(Combat& combat, const Effect& effect, int place) {
    Card card = combat.fight.piles.hand[place];
    card.marks |= bit(Mark::Echo);
    card.cheapen(effect.second.plus);
    combat.create(card, Pile::Hand);
}

/// Echoes, and cards that copy or restore cards, would go on making each other.
bool repeatable(const Content& content, Card card) {
    return !content.has(card, Keyword::Echo) &&
           std::ranges::none_of(content.cards[card.def].effects,
                                [](const Effect& effect) { return effect.verb->role == Role::Copy; });
}

constexpr Picking kRecall{.from = Pile::Discard,
                          .purpose = "take back",
                          .take = move<Pile::Discard, Pile::Hand>,
                          .removes = true,
                          .fillsHand = true};
constexpr Picking kRestore{.from = Pile::Exhaust,
                           .purpose = "restore",
                           .take = move<Pile::Exhaust, Pile::Hand>,
                           .suits = repeatable,
                           .removes = true,
                           .fillsHand = true};
constexpr Picking kDiscard{.from = Pile::Hand,
                           .purpose = "discard",
                           .take = move<Pile::Hand, Pile::Discard>,
                           .removes = true,
                           .sacrifice = true};
constexpr Picking kExhaust{.from = Pile::Hand,
                           .purpose = "exhaust",
                           .take = move<Pile::Hand, Pile::Exhaust>,
                           .removes = true,
                           .sacrifice = true};
constexpr Picking kPurge{.from = Pile::Discard,
                         .purpose = "exhaust",
                         .take = move<Pile::Discard, Pile::Exhaust>,
                         .removes = true,
                         .sacrifice = true};
constexpr Picking kStack{
    .from = Pile::Hand, .purpose = "put on top of your draw pile", .take = stack, .removes = true};
constexpr Picking kMutate{.from = Pile::Hand,
                          .purpose = "mutate",
                          .take = mutate,
                          .suits = [](const Content& content, Card card) { return content.canMutate(card); }};
constexpr Picking kCheapen{.from = Pile::Hand,
                           .purpose = "make cheaper",
                           .take = cheapen,
                           .suits = [](const Content& content, Card card) {
                               return std::cmp_greater(content.cards[card.def].cost, card.discount) &&
                                      !content.has(card, Keyword::Unplayable);
                           }};
constexpr Picking kRetain{
    .from = Pile::Hand, .purpose = "retain", .take = retain, .suits = [](const Content& content, Card card) {
        return (content.keywordsOf(card) &
                (bit(Keyword::Retain) | bit(Keyword::Ethereal) | bit(Keyword::Echo))) == 0;
    }};
constexpr Picking kEcho{
    .from = Pile::Hand, .purpose = "echo", .take = echo, .suits = repeatable, .fillsHand = true};

} // namespace

Verb picker(Verb verb) {
    verb.params.insert(verb.params.begin(), {countParam("How many to pick."), pickParam()});
    if (verb.picking->from) {
        verb.params.insert(verb.params.begin() + 1, filterParam());
    }
    verb.inFight = [](Combat& combat, const Effect& effect, const Action& action) {
        combat.pick(effect, combat.value(effect.amount, action, action.chosen));
    };
    return verb;
}

std::vector<Verb> pickVerbs() {
    return {
        picker({.id = "ECHO_RECALL",
                .help = "Takes cards of the discard pile into the hand.",
                .role = Role::Draw,
                .picking = &kRecall,
                .text =
                    [](const Wording& w) {
                        return w.heroDoes(fmt::format("take back {} from your discard pile", w.picks()));
                    }}),
        picker({.id = "RESTORE_CARDS",
                .help = "Takes exhausted cards into the hand, but no Echo and none that copies or restores.",
                .role = Role::Copy,
                .picking = &kRestore,
                .worth = 4,
                .text =
                    [](const Wording& w) {
                        return w.heroDoes(fmt::format("take back {} from your exhaust pile", w.picks()));
                    }}),
        picker({.id = "DISCARD_CARDS",
                .help = "Discards cards of the hand.",
                .picking = &kDiscard,
                .worth = -1,
                .text =
                    [](const Wording& w) {
                        return w.heroDoes("discard " + w.picks() +
                                          (w.effect().pick == Pick::All ? " in your hand" : ""));
                    }}),
        picker({.id = "EXHAUST_CARDS",
                .help = "Exhausts cards of the hand.",
                .picking = &kExhaust,
                .text =
                    [](const Wording& w) {
                        return w.heroDoes(fmt::format("exhaust {} from your hand", w.picks()));
                    }}),
        picker({.id = "PURGE_CARDS",
                .help = "Exhausts cards of the discard pile.",
                .picking = &kPurge,
                .worth = 1,
                .text =
                    [](const Wording& w) {
                        return w.heroDoes(fmt::format("exhaust {} from your discard pile", w.picks()));
                    }}),
        picker({.id = "STACK_CARDS",
                .help = "Puts cards of the hand on top of the draw pile.",
                .picking = &kStack,
                .text =
                    [](const Wording& w) {
                        return w.heroDoes(
                            fmt::format("put {} from your hand on top of your draw pile", w.picks()));
                    }}),
        picker({.id = "MUTATE_CARD",
                .help = "Turns cards of the hand into Anomalies for this fight.",
                .picking = &kMutate,
                .worth = 4,
                .text = [](const Wording& w) { return fmt::format("mutate {} in your hand", w.picks()); }}),
        picker({.id = "DISCOUNT_CARDS",
                .help = "Lowers the cost of cards in the hand for this fight.",
                .picking = &kCheapen,
                .worth = 7,
                .params = {discountParam(1)},
                .text =
                    [](const Wording& w) {
                        return fmt::format("make {} in your hand cost {} less this fight", w.picks(),
                                           w.effect().second.plus);
                    }}),
        picker({.id = "RETAIN_CARDS",
                .help = "Gives cards of the hand Retain for this fight.",
                .picking = &kRetain,
                .worth = 1,
                .text =
                    [](const Wording& w) {
                        return fmt::format("give {} in your hand Retain this fight", w.picks());
                    }}),
        picker(
            {.id = "ECHO_CARDS",
             .help = "Creates Echoes of cards in the hand, but of no Echo and none that copies or restores.",
             .role = Role::Copy,
             .picking = &kEcho,
             .worth = 4,
             .params = {discountParam(0)},
             .text =
                 [](const Wording& w) {
                     return fmt::format("add an Echo of {}{} in your hand{}",
                                        w.effect().amount.is(1) ? "" : "each of ", w.picks(), w.discount());
                 }}),
    };
}

} // namespace es::spire
