// How a fight is laid out in a save.
#include "spire/save/transfer.hpp"

namespace es::spire {
namespace {

/// A set of terms, as a list of their ids.
template <class Enum>
std::uint8_t transferSet(Archive a, std::uint32_t bits) {
    FixedVector<Enum, kCount<Enum>> members{};
    for (const Enum member : every<Enum>()) {
        if ((bits & bit(member)) != 0) {
            members.push(member);
        }
    }
    a.list(members, [&](Archive item, Enum& member) {
        item.term(member);
        bits |= bit(member);
    });
    return static_cast<std::uint8_t>(bits);
}

void transferFightCard(Archive a, Card& card, const Content& content) {
    transferCard(a, card, content);
    card.marks = transferSet<Mark>(a["marks"], card.marks);
    int discount = card.discount;
    a["discount"].number(discount, 0, kMaxDiscount);
    card.discount = discount;
}

void transferPiles(Archive a, Piles& piles, const Content& content) {
    for (const Pile pile : every<Pile>()) {
        FixedVector<Card, kMaxCards> cards{};
        for (int i = 0; i < piles.size(pile); ++i) {
            cards.push(piles.at(pile, i));
        }
        Archive stored = a[std::string(termOf(pile).id)];
        stored.list(cards, [&](const Archive& item, Card& card) { transferFightCard(item, card, content); });
        if (!a.reading()) {
            continue;
        }
        if (cards.size() > (pile == Pile::Hand ? kMaxHand : kMaxCards - piles.total())) {
            stored.refuse("holds too many cards");
        }
        if (pile == Pile::Draw) {
            std::ranges::reverse(cards);
        }
        for (const Card card : cards) {
            piles.put(pile, card);
        }
    }
}

void transferHandlerId(Archive& a, Index& handler, const Content& content) {
    HandlerKind kind = content.handlers[handler].kind;
    a["kind"].term(kind);
    handler =
        static_cast<Index>(a["id"].named(handler, static_cast<int>(content.handlers.size()), [&](int i) {
            // No id holds a space, so this matches none.
            return content.handlers[i].kind == kind ? std::string_view(content.handlers[i].label.id)
                                                    : "other kind";
        }));
}

void transferFighters(Archive& a, Fight& fight) {
    const Content& content = *fight.content;
    a["enemyCount"].number(fight.enemyCount, 1, kMaxEnemies);
    a["wardTurns"].number(fight.wardTurns, 0, kMaxOccasions);
    std::uint32_t constructs = (fight.livingAllies & kConstructSeats) >> kFirstConstruct;
    a["constructSlots"].number(constructs, 0, (1 << kMaxConstructs) - 1);
    fight.livingAllies |= constructs << kFirstConstruct;
    for (const Seat seat : fight.seats()) {
        Archive item = a["fighters"][std::to_string(seat)];
        Fighter& fighter = fight.fighters[seat];
        item["maxHp"].number(fighter.maxHp, 1, kMaxNumber);
        item["hp"].number(fighter.hp, 0, fighter.maxHp);
        item["block"].number(fighter.block, 0, kMaxNumber);
        if (isEnemy(seat)) {
            item["enemyId"].row(fighter.def, content.enemies);
            item["move"].row(fighter.move, content.enemies[fighter.def].moves);
            fight.livingEnemies |= fighter.alive() ? 1U << seat : 0;
        } else if (seat != kPlayer) {
            item["constructId"].row(fighter.def, content.constructs);
            fight.livingAllies |= fighter.alive() ? 1U << seat : 0;
        }
    }
}

void putToWork(const Archive& item, Fight& fight, const Handler& handler) {
    const Content& content = *fight.content;
    const HandlerKind kind = content.handlers[handler.def].kind;
    const int slot = fight.fixtures.slotFor(kind, handler.owner);
    const auto isOwn = [&] {
        const Index row = fight.fighters[handler.owner].def;
        if (handler.owner == kPlayer || (fight.seats().bits >> handler.owner & 1U) == 0) {
            return kind != HandlerKind::Enemy && kind != HandlerKind::Construct && handler.owner == kPlayer;
        }
        return handler.def ==
               (isEnemy(handler.owner) ? content.enemies[row].handler : content.constructs[row].handler);
    };
    if (kind == HandlerKind::Status
            ? fight.statuses.full()
            : slot == Fixtures::kSlots || fight.fixtures[slot].stacks != 0 || !isOwn()) {
        item.refuse("has no place in the fight");
    }
    kind == HandlerKind::Status ? fight.addStatus(handler) : fight.addFixture(handler);
}

void transferHandlers(Archive& a, Fight& fight) {
    const Content& content = *fight.content;
    Handlers handlers = fight.handlers();
    a["handlers"].list(handlers, [&](Archive item, Handler& handler) {
        transferHandlerId(item, handler.def, content);
        const HandlerDef& def = content.handlers[handler.def];
        handler.hooks = def.hooks;
        item["owner"].number(handler.owner, 0, kSeats - 1);
        item["stacks"].number(handler.stacks, -kMaxNumber, kMaxNumber);
        item["fresh"].flag(handler.fresh);
        for (const Trigger& trigger : def.triggers) {
            if (trigger.counter >= 0) {
                item["counters"][std::to_string(trigger.counter)].number(handler.counters[trigger.counter], 0,
                                                                         kMaxOccasions * kMaxOccasions);
            }
        }
        if (handler.stacks == 0) {
            item.refuse("has no stacks");
        }
        if (a.reading()) {
            putToWork(item, fight, handler);
        }
    });
    a["cutHandlers"].list(fight.cutHandlers,
                          [&](Archive item, Index& handler) { transferHandlerId(item, handler, content); });
}

void transferChoice(Archive a, Fight& fight) {
    const Content& content = *fight.content;
    Choice& choice = fight.choice;
    a["remaining"].number(choice.remaining, 0, kMaxCards);
    if (!fight.choosing()) {
        return;
    }
    a["origin"].term(choice.origin);
    switch (choice.origin) {
    case Origin::Card: transferFightCard(a["card"], choice.card, content); break;
    case Origin::Ability: a["id"].row(choice.card.def, content.abilities); break;
    case Origin::Tonic: a["id"].row(choice.card.def, content.tonics); break;
    }
    a["target"].number(choice.target, 0, fight.enemyCount);
    a["nextEffect"].number(choice.nextEffect, 0, kMaxEffects);
    a["taken"].number(choice.taken, 0, (1 << kMaxHand) - 1);
}

void transferTally(Archive& a, Fight& fight) {
    a["outcome"].term(fight.outcome);
    a["energy"].number(fight.energy, -2 * kMaxNumber, kMaxNumber);
    a["cancelledPlays"].number(fight.cancelledPlays, 0, (1 << kMaxHand) - 1);
    a["gold"].number(fight.gold, -kMaxGold, kMaxGold);
    for (const auto& [key, count] : {std::pair{"turn", &fight.turn},
                                     {"cardsPlayed", &fight.cardsPlayed},
                                     {"paid", &fight.paid},
                                     {"picked", &fight.picked},
                                     {"hpLost", &fight.hpLost},
                                     {"kills", &fight.kills},
                                     {"tonicsUsed", &fight.tonicsUsed},
                                     {"chainCuts", &fight.chainCuts}}) {
        a[key].number(*count, 0, kMaxCount);
    }
    for (const CardType type : every<CardType>()) {
        a["typesPlayed"][std::string(termOf(type).id)].number(fight.typesPlayed[ordinal(type)], 0,
                                                              UINT16_MAX);
    }
    a["lastEchoed"].flag(fight.lastEchoed);
    a["lastPlayed"].maybe(fight.lastPlayed, [&](const Archive& item, Card& card) {
        transferFightCard(item, card, *fight.content);
    });
}

} // namespace

void transferCard(Archive a, Card& card, const Content& content) {
    a["id"].row(card.def, content.cards);
    card.splices = transferSet<Splice>(a["splices"], card.splices);
}

void transferKit(Archive& a, Kit& kit, const Content& content) {
    a["charge"].number(kit.charge, 0, kMaxNumber);
    a["tonics"].list(kit.tonics, [&](Archive item, Index& tonic) { item.row(tonic, content.tonics); });
}

void transferFight(Archive a, Fight& fight) {
    const Content& content = *fight.content;
    transferTally(a, fight);
    a["streams"]["shuffle"].position(fight.shuffleRng);
    a["streams"]["enemies"].position(fight.enemyRng);
    a["streams"]["effects"].position(fight.effectRng);
    transferKit(a, fight.kit, content);
    a["abilities"].list(fight.abilities, [&](Archive item, Ability& ability) {
        item["id"].row(ability.def, content.abilities);
        item["wait"].number(ability.wait, 0, kMaxOccasions);
    });
    transferFighters(a, fight);
    transferHandlers(a, fight);
    transferPiles(a["piles"], fight.piles, content);
    transferChoice(a["choice"], fight);
    if (a.reading()) {
        fight.phase = fight.outcome == Outcome::Open ? Phase::Execution : Phase::Conclusion;
        fight.cardsInPlay =
            fight.piles.total() + (fight.choosing() && fight.choice.origin == Origin::Card ? 1 : 0);
        for (const Seat seat : fight.seats()) {
            fight.refreshTraits(seat);
        }
    }
}

} // namespace es::spire
