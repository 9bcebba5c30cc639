#include "spire/schema/tables.hpp"

#include "spire/compile/compile.hpp"
#include "spire/schema/effect_types.hpp"

namespace es::spire {
namespace {

using namespace content;
using Fields = std::vector<Field>;

constexpr int kMaxRealms = 10;
constexpr int kMaxHeroKinds = 32;
constexpr int kMaxFactionCards = 50;

/// A row that players see: its label, then `fields`, then its lore.
TypePtr labelled(const Fields& fields, const std::string& loreKey = "lore") {
    Fields all{
        required("id", identifier(), "How other rows and saves refer to it."),
        required("name", line(), "What players see."),
        optional("icon", icon(), "The name of its picture."),
    };
    all.insert(all.end(), fields.begin(), fields.end());
    all.push_back(optional(loreKey, paragraph(), "A line or two in the game's voice."));
    return object(std::move(all));
}

Field modifiers() {
    return optional("modifiers", modifiersType(), "Stats that it changes for as long as it is held.");
}

Field triggers(std::string key = "triggers") {
    return optional(std::move(key), triggersType(), "How it answers the events of a fight.");
}

Field weight(std::string help) {
    return optional("weight", integer(1, kMaxNumber), std::move(help), 1);
}

Field rarity() {
    return optional("rarity", termType(kTerms<Rarity>), "How often it is offered.", "common");
}

Field classOnly() {
    return optional("classId", reference("classes"), "Offered to this class only.");
}

TypePtr mechanic() {
    return object({
        required("id", identifier(), "The mechanic's id."),
        required("name", line(), "What players see."),
        modifiers(),
        triggers(),
    });
}

TableSchema cards() {
    return {
        "cards",
        "Cards",
        "card-random",
        "Everything that can be in a deck.",
        labelled({
            required("type", termType(kTerms<CardType>), "Status and curse cards are never offered."),
            required("cost", integer(0, kMaxNumber), "Energy to play it."),
            optional(
                "target", termType(std::span(kTerms<Target>).first(ordinal(Target::Player))),
                "Where its damage and statuses go. Without it, attacks take an enemy and others the player."),
            rarity(),
            classOnly(),
            optional("factionId", reference("factions"), "Offered to this faction only."),
            optional("keywords", list(termType(kTerms<Keyword>), 0, kCount<Keyword>), "Special rules."),
            optional("effects", effectsType(Scope::Fight), "What playing it does, in order."),
            optional("heldEffects", effectsType(Scope::Fight), "What it does if held as the turn ends."),
        }),
        {"id", "name", "type", "cost", "rarity", "classId"}};
}

TableSchema statuses() {
    return {"statuses",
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
            }),
            {"id", "name", "decay", "harmful"}};
}

TableSchema enemies() {
    const TypePtr hp = integer(1, kMaxNumber);
    const TypePtr odds = list(object({required("move", identifier(), "The id of one of its moves."),
                                      weight("Its share of the odds.")}),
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
                optional("opening", odds, "Its first move; without it, the first in the list."),
                required("intentPattern", list(move, 1, kMaxMoves), "Its moves."),
                modifiers(),
                triggers("passiveEffects"),
            }),
            {"id", "name", "hp"}};
}

TableSchema encounters() {
    return {"encounters",
            "Encounters",
            "crossed-swords",
            "Groups of enemies, and where they are met.",
            labelled({
                required("realmId", reference("map_params"), "The realm that it is met in."),
                required("tier", termType(kTerms<Tier>), "The nodes that it is met at."),
                weight("Its share of the odds within its realm and tier."),
                required("enemies", list(reference("enemies"), 1, kMaxEnemies), "From left to right."),
            }),
            {"id", "name", "realmId", "tier", "enemies"}};
}

TableSchema relics() {
    return {"relics",
            "Relics",
            "gem-pendant",
            "Lasting finds.",
            labelled({rarity(), classOnly(),
                      optional("onPickup", effectsType(Scope::Run), "What taking it does."), modifiers(),
                      triggers()}),
            {"id", "name", "rarity", "classId"}};
}

TableSchema classes() {
    return {"classes",
            "Classes",
            "hooded-figure",
            "How a hero fights.",
            labelled({
                required("maxHp", integer(1, kMaxNumber), "HP at the start of a run."),
                required("startingDeck", list(reference("cards"), 1, kMaxDeck - kMaxFactionCards),
                         "One entry a copy."),
                optional("startingRelics", list(reference("relics"), 0, 10), "Relics at the start of a run."),
                optional("mechanic", mechanic(), "The rule that sets it apart."),
            }),
            {"id", "name", "maxHp"},
            kMaxHeroKinds};
}

TableSchema factions() {
    return {"factions",
            "Factions",
            "flying-flag",
            "Why a hero fights.",
            labelled({
                optional("allowedClasses", list(reference("classes"), 0, kMaxHeroKinds),
                         "Empty allows every class."),
                optional("startingCards", list(reference("cards"), 0, kMaxFactionCards),
                         "Added to the class's deck."),
                optional("passiveMechanic", mechanic(), "The rule that sets it apart."),
            }),
            {"id", "name"},
            kMaxHeroKinds};
}

TableSchema randomEvents() {
    const TypePtr outcome = object({
        weight("Its share of the odds."),
        required("text", paragraph(), "What the player reads afterwards."),
        optional("effects", effectsType(Scope::Run), "What it does."),
    });
    const TypePtr option = object({
        required("label", line(), "What the hero does."),
        optional("if", conditionType(Scope::Run), "It can be chosen only when this holds."),
        required("outcomes", list(outcome, 1, 8), "One of these happens."),
    });
    return {
        "random_events",
        "Events",
        "uncertainty",
        "Scenes with a choice, met at event nodes.",
        labelled(
            {
                optional("realmIds", list(reference("map_params"), 0, kMaxRealms), "Empty is every realm."),
                weight("Its share of the odds."),
                required("choices", list(option, 1, kMaxEventChoices), "At least one needs no requirement."),
            },
            "text"),
        {"id", "name", "realmIds"}};
}

TableSchema mapParams() {
    Fields weights;
    for (const Term& type : std::span(kTerms<NodeType>).first(ordinal(NodeType::Boss))) {
        weights.push_back(required(std::string(type.id), integer(0, kMaxNumber), "Its share of the odds."));
    }
    return {
        "map_params",
        "Realms",
        "treasure-map",
        "A row for each realm: how its map is generated.",
        labelled({
            required("order", integer(1, kMaxNumber), "Realms are played from the lowest number up."),
            required("rows", integer(2, kMaxMapRows), "Floors, with the first fight and the boss."),
            required("minNodes", integer(1, kMaxMapWidth), "The fewest nodes in a row between those two."),
            required("maxNodes", integer(1, kMaxMapWidth), "The most."),
            required("nodeWeights", object(std::move(weights)), "The odds of each kind of node."),
            optional("branchPercent", integer(0, 100), "Chance that two neighbouring lanes are joined.", 70),
            optional("sightRows", integer(1, 6), "How many steps ahead a visit lifts the fog.", 1),
            optional("firstEliteRow", integer(0, kMaxMapRows), "Rows before this one, from 0, hold no elite.",
                     0),
            optional("easyFights", integer(0, kMaxMapRows), "The first fights that use the easy tier.", 0),
        }),
        {"id", "name", "order", "rows"},
        kMaxRealms};
}

TableSchema paramTable(std::string name, std::string title, std::string picture, std::string help,
                       std::span<const ParamSpec> specs) {
    std::vector<Option> options;
    for (const ParamSpec& spec : specs) {
        options.push_back({std::string(spec.id), std::string(spec.help), integer(spec.min, spec.max)});
    }
    return {std::move(name),
            std::move(title),
            std::move(picture),
            std::move(help),
            object({required("id", choice(options), "The parameter."),
                    required("value", switchOn("id", options), "Its value.")}),
            {"id", "value"}};
}

} // namespace

void addTables(Schema& schema) {
    for (const TableSchema& table : {cards(), enemies(), encounters(), relics(), statuses(), classes(),
                                     factions(), randomEvents(), mapParams(),
                                     paramTable("economy_params", "Economy", "two-coins",
                                                "Rewards, prices and healing.", economyParams()),
                                     paramTable("combat_params", "Combat rules", "rule-book",
                                                "The numbers of a turn.", combatParams())}) {
        schema.tables.push_back(table);
    }
    schema.rules.emplace_back(compileProblems);
}

} // namespace es::spire
