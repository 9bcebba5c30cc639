// The rows that shape a run between its fights.
#include "spire/compile/rows.hpp"

#include "base/text.hpp"

namespace es::spire {
namespace {

using Kind = Site::Kind;

/// Adds `index` to a pool of each realm that the row's `realmIds` allow.
void listInRealms(const Source& row, Content& content, Pool RealmDef::* pool, std::size_t index) {
    const std::vector<Index> realms = row["realmIds"].rowsOf("map_params");
    for (std::size_t realm = 0; realm < content.realms.size() && row["weight"].number() > 0; ++realm) {
        if (realms.empty() || std::ranges::contains(realms, realm)) {
            (content.realms[realm].*pool).add(static_cast<Index>(index), row["weight"].number());
        }
    }
}

} // namespace

void addRealm(const Source& row, Content& content) {
    RealmDef realm{.order = row["order"].number(),
                   .rows = row["rows"].number(),
                   .minWidth = row["minNodes"].number(),
                   .maxWidth = row["maxNodes"].number(),
                   .branchPercent = row["branchPercent"].number(),
                   .sightRows = row["sightRows"].number(),
                   .firstEliteRow = row["firstEliteRow"].number(),
                   .easyFights = row["easyFights"].number(),
                   .ambushPercent = row["ambushPercent"].number(),
                   .transitEventPercent = row["transitEventPercent"].number(),
                   .label = compileLabel(row)};
    if (realm.minWidth > realm.maxWidth) {
        row["minNodes"].report("is above maxNodes");
    }
    for (const auto& [type, weight] : row["nodeWeights"].json().items()) {
        realm.weights[ordinal(parseTerm<NodeType>(type).value())] = weight;
    }
    content.realms.push_back(std::move(realm));
}

void addEncounter(const Source& row, Content& content) {
    EncounterDef encounter{.tier = row["tier"].term<Tier>(),
                           .weight = row["weight"].number(),
                           .enemies = row["enemies"].rowsOf("enemies"),
                           .onVictory = compileEffects(row["onVictory"], {Kind::Outside}),
                           .label = compileLabel(row)};
    if (std::ranges::all_of(encounter.enemies, [&](Index enemy) { return content.enemies[enemy].minion; })) {
        row["enemies"].report("needs an enemy that is no minion");
    }
    if (row.has("protect")) {
        const Source protect = row["protect"];
        encounter.protection = {protect["constructId"].rowOf("constructs"), protect["turns"].number(),
                                compileEffects(protect["onSaved"], {Kind::Outside}),
                                compileEffects(protect["onLost"], {Kind::Outside})};
    }
    if (const auto realm = row.optionalRow("realmId", "map_params")) {
        content.realms[*realm].encounters[ordinal(encounter.tier)].add(
            static_cast<Index>(content.encounters.size()), encounter.weight);
    }
    content.encounters.push_back(std::move(encounter));
}

void addEvent(const Source& row, Content& content) {
    EventDef event{.weight = row["weight"].number(),
                   .requirement = compileCondition(row, {Kind::Outside}),
                   .label = compileLabel(row)};
    for (const Source& choice : row["choices"].items()) {
        std::vector<EventOutcome> outcomes;
        for (const Source& outcome : choice["outcomes"].items()) {
            outcomes.push_back({outcome["weight"].number(), outcome["text"].text(),
                                compileEffects(outcome["effects"], {Kind::Event})});
        }
        event.choices.push_back(
            {choice["label"].text(), compileCondition(choice, {Kind::Event}), std::move(outcomes)});
    }
    if (std::ranges::all_of(event.choices,
                            [](const EventChoice& choice) { return choice.requirement.applies; })) {
        row["choices"].report("every choice has a requirement, so a player could be trapped");
    }
    listInRealms(row, content, row["transit"].flag() ? &RealmDef::transitEvents : &RealmDef::events,
                 content.events.size());
    content.events.push_back(std::move(event));
}

void addQuest(const Source& row, Content& content) {
    const Source goal = row["goal"];
    const RunTrigger occasion = compileRunTrigger(goal);
    QuestDef quest{.weight = row["weight"].number(),
                   .requirement = compileCondition(row, {Kind::Outside}),
                   .task = row["task"].text(),
                   .minGoal = goal["count"].json().front(),
                   .maxGoal = goal["count"].json().back(),
                   .floors = row.json().value("floors", 0),
                   .on = occasion.on,
                   .when = occasion.when,
                   .progress =
                       compileAmount(goal["progress"], {.kind = Kind::RunTrigger, .runHook = occasion.on}),
                   .reward = compileEffects(row["reward"], {Kind::Outside}),
                   .label = compileLabel(row)};
    if (quest.minGoal > quest.maxGoal) {
        goal["count"].report("the lowest count must come first");
    }
    fillBlanks(quest.task, [&](std::string_view name) {
        if (name != "Goal") {
            row["task"].report(fmt::format("{} is no blank; the only one is Goal", content::quote(name)));
        }
        return std::string();
    });
    if (row.has("failure")) {
        quest.failure = compileRunTrigger(row["failure"]);
    }
    listInRealms(row, content, &RealmDef::quests, content.quests.size());
    content.quests.push_back(std::move(quest));
}

void addDifficulty(const Source& row, Content& content) {
    DifficultyDef tier{.level = row["level"].number(),
                       .runStats = compileRunStats(row),
                       .onStart = compileEffects(row["onStart"], {Kind::Outside}),
                       .label = compileLabel(row)};
    for (const Source& status : row["enemyStatuses"].items()) {
        tier.enemyStatuses[ordinal(status["tier"].term<Tier>())].push_back(
            {status["statusId"].rowOf("statuses"), status["stacks"].number()});
    }
    content.difficulties.push_back(std::move(tier));
}

} // namespace es::spire
