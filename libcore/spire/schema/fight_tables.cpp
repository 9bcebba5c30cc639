// The tables that a fight is played with.
#include "spire/schema/fields.hpp"

namespace es::spire::fields {
namespace {

using namespace content;

TableSchema cards() {
    return {"cards",
            "Cards",
            "card-random",
            "Everything that can be in a deck.",
            labelled({
                required("type", termType(kTerms<CardType>), "Status and curse cards are never offered."),
                required("cost", integer(0, kMaxNumber), "Energy to play it."),
                optional("xCost", flag(),
                         "It takes all Energy in place of its cost; the amount x says how much."),
                aim("attacks take an enemy and others the player."),
                rarity(ordinal(Rarity::Boss)),
                classOnly(),
                factionOnly(),
                optional("keywords", list(termType(kTerms<Keyword>), 0, kCount<Keyword>), "Special rules."),
                spends(),
                requirement(),
                optional("effects", effectsType(Scope::Fight), "What playing it does, in order."),
                optional("heldEffects", effectsType(Scope::Fight), "What it does if held as the turn ends."),
                optional("anomalyId", reference("cards"),
                         "What it mutates into; without it, a stronger form of itself that costs HP."),
                ownImage(),
            }),
            {"id", "name", "type", "cost", "rarity", "classId"}};
}

TableSchema statuses() {
    return {
        "statuses",
        "Statuses",
        "aura",
        "Stacking conditions on the hero or an enemy.",
        labelled({
            optional("harmful", flag(), "Its holder would rather be rid of it."),
            optional("decay", termType(kTerms<Decay>), "How it wears off.", "never"),
            optional("goesNegative", flag(), "Its stacks may fall below 0."),
            optional("spelledOut", flag(), "Cards that grant it say what it does in place of its name."),
            optional("priority", integer(0, 49), "Lower numbers answer an event first.", 25),
            modifiers(),
            triggers(),
            optional(
                "burst",
                object({required("at", integer(1, kMaxNumber), "The stacks that it takes, and loses."),
                        required("effects", effectsType(Scope::Fight), "What happens, as in a trigger.")}),
                "What it does on reaching some stacks."),
        }),
        {"id", "name", "decay", "harmful"}};
}

TableSchema enemies() {
    const TypePtr hp = integer(1, kMaxNumber);
    const TypePtr odds =
        list(object({required("move", entryOf("intentPattern"), "The id of one of its moves."),
                     weight("Its share of the odds."),
                     optional("if", conditionType(Scope::Fight),
                              "It can follow only when this holds. If none can, the last does.")}),
             0, kMaxMoves);
    const TypePtr move = object({
        required("id", identifier(), "How other moves refer to it."),
        optional("name", line(), "What players see; without it, the id."),
        optional("effects", effectsType(Scope::Fight), "What it does."),
        optional("next", odds, "What may follow; without it, the next move in the list."),
    });
    return {"enemies",
            "Enemies",
            "daemon-skull",
            "Monsters and their moves.",
            labelled({
                required("hp", either(hp, list(hp, 2, 2)), "One number, or the lowest and the highest."),
                optional("minion", flag(), "It flees once only minions are left."),
                optional("opening", odds, "Its first move; without it, the first in the list."),
                required("intentPattern", list(move, 1, kMaxMoves), "Its moves."),
                modifiers(),
                triggers("passiveEffects"),
                ownColour(),
                ownImage(),
            }),
            {"id", "name", "hp"}};
}

TableSchema encounters() {
    return {"encounters",
            "Encounters",
            "crossed-swords",
            "Groups of enemies, and where they are met.",
            labelled({
                optional("realmId", reference("map_params"),
                         "The realm that it is met in; without one, only an event, a campaign or a tutorial "
                         "leads to it."),
                required("tier", termType(kTerms<Tier>), "The nodes that it is met at."),
                weight("Its share of the odds within its realm and tier."),
                required("enemies", list(reference("enemies"), 1, kMaxEnemies), "From left to right."),
                optional("protect",
                         object({required("constructId", reference("constructs"), "The ward."),
                                 required("turns", integer(1, kMaxOccasions),
                                          "The enemies leave after this many turns."),
                                 runEffects("onSaved", "What a ward that still stands brings."),
                                 runEffects("onLost", "What a fallen one does.")}),
                         "Makes it a Protection Rift."),
                runEffects("onVictory", "What winning it brings, besides the usual."),
            }),
            {"id", "name", "realmId", "tier", "enemies"}};
}

TableSchema constructs() {
    return {"constructs",
            "Constructs",
            "sentry-gun",
            "Machines that fight beside the hero, and wards to protect.",
            labelled({required("hp", integer(1, kMaxNumber), "Its HP when it arrives."),
                      optional("effects", effectsType(Scope::Fight),
                               "What it does as the player's turn ends. Damage and statuses go to a random "
                               "enemy, and the rest to the hero."),
                      triggers(), ownImage()}),
            {"id", "name", "hp"}};
}

TableSchema tonics() {
    return {"tonics",
            "Tonics",
            "round-potion",
            "Draughts that are used once.",
            labelled({rarity(ordinal(Rarity::Boss)), aim("the hero."),
                      required("effects", effectsType(Scope::Fight), "What it does. Its damage is plain."),
                      ownImage()}),
            {"id", "name", "rarity"}};
}

} // namespace

std::vector<TableSchema> fightTables() {
    return {cards(), enemies(), encounters(), statuses(), constructs(), tonics()};
}

} // namespace es::spire::fields
