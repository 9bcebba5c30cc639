// The tables that shape a run between its fights.
#include "spire/schema/fields.hpp"

namespace es::spire::fields {
namespace {

using namespace content;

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
                realmsOnly(),
                optional("transit", flag(),
                         "It interrupts the way between two nodes, and is not met at event nodes."),
                optional("weight", integer(0, kMaxNumber),
                         "Its share of the odds; at 0 only a tutorial leads to it.", 1),
                optional("if", conditionType(Scope::Run), "It is met only when this holds."),
                required("choices", list(option, 1, kMaxEventChoices), "At least one needs no requirement."),
                ownImage(),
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
            optional("sightRows", integer(1, kMaxSight), "How many steps ahead a visit lifts the fog.", 1),
            optional("firstEliteRow", integer(0, kMaxMapRows), "Rows before this one, from 0, hold no elite.",
                     0),
            optional("easyFights", integer(0, kMaxMapRows), "The first fights that use the easy tier.", 0),
            optional("ambushPercent", integer(0, 100), "Chance of an easy fight on the way to a node.", 0),
            optional("transitEventPercent", integer(0, 100),
                     "Chance of a transit event on the way to a node.", 0),
            ownColour(),
            motif(),
        }),
        {"id", "name", "order", "rows"},
        kMaxRealms};
}

TableSchema quests() {
    const TypePtr count = integer(1, kMaxNumber);
    Fields goal = runMomentFields();
    goal.push_back(optional("progress", amountType(Scope::Run, 1), "What each occasion adds.", 1));
    goal.push_back(required("count", either(count, list(count, 2, 2)),
                            "The progress to reach: one number, or the lowest and the highest."));
    return {"quest_templates",
            "Quests",
            "scroll-quill",
            "Tasks that are offered as a realm begins and at Anchors.",
            labelled({realmsOnly(),
                      optional("weight", integer(0, kMaxNumber),
                               "Its share of the odds; at 0 only an effect starts it.", 1),
                      optional("if", conditionType(Scope::Run), "It is offered only when this holds."),
                      required("task", paragraph(), "What to do, with {Goal} for the count."),
                      required("goal", object(std::move(goal)), "What counts as progress."),
                      optional("failure", object(runMomentFields()), "What ends it unrewarded."),
                      optional("floors", count, "It fails after this many floors."),
                      required("reward", effectsType(Scope::Run), "What completing it does.")}),
            {"id", "name", "floors"}};
}

TableSchema difficultyTiers() {
    const TypePtr status =
        object({required("tier", termType(kTerms<Tier>), "The encounters whose enemies have it."),
                required("statusId", reference("statuses"), "The status."),
                optional("stacks", integer(1, kMaxNumber), "Its stacks.", 1)});
    return {"difficulty_tiers",
            "Difficulty",
            "stairs-goal",
            "Each tier adds to those below it. Winning one unlocks the next for that hero.",
            labelled({required("level", integer(1, kMaxDifficulty), "Its number, from 1 and without gaps."),
                      runModifiers(), runEffects("onStart", "What happens as the run begins."),
                      optional("enemyStatuses", list(status, 0, kMaxEffects),
                               "What enemies start their fights with.")}),
            {"id", "name", "level"},
            kMaxDifficulty};
}

} // namespace

std::vector<TableSchema> runTables() {
    return {randomEvents(), quests(), mapParams(), difficultyTiers()};
}

} // namespace es::spire::fields
