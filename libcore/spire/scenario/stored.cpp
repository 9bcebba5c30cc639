#include "spire/scenario/stored.hpp"

#include "base/text.hpp"
#include "content/captions.hpp"
#include "content/diff.hpp"
#include "content/values.hpp"
#include "spire/scenario/runner.hpp"
#include "spire/schema/fields.hpp"

namespace es::spire {
namespace {

using namespace content;

constexpr int kUsualHp = 80;
constexpr int kMaxStoredSteps = 200;
constexpr int kMaxChecks = 32;

/// Something to expect, and where the final state has it. The blanks of `pointer` are its parameters.
struct Check {
    const char* id;
    const char* subject;
    const char* pointer;
};

constexpr auto kChecks = std::to_array<Check>({
    {"enemyHp", "The HP of enemy {enemy}", "/enemies/{enemy}/hp"},
    {"enemyBlock", "The Block of enemy {enemy}", "/enemies/{enemy}/block"},
    {"enemyStatus", "The stacks of {statusId} on enemy {enemy}", "/enemies/{enemy}/statuses/{statusId}"},
    {"heroHp", "The hero's HP", "/player/hp"},
    {"heroBlock", "The hero's Block", "/player/block"},
    {"heroStatus", "The stacks of {statusId} on the hero", "/player/statuses/{statusId}"},
    {"energy", "The Energy left", "/energy"},
    {"cardsInPile", "The number of cards in the pile {pile}", "/{pile}"},
    {"outcome", "The outcome", "/outcome"},
    {"refusedSteps", "The number of steps that were refused", "/refused"},
});

Field enemyNumber(std::string help) {
    return optional("enemy", integer(1, kMaxEnemies), std::move(help), 1);
}

TypePtr selection(const std::string& key, const std::string& help, const std::vector<Option>& options) {
    return object({required(key, choice(options), help), optional("params", switchOn(key, options), "")});
}

TypePtr stepType() {
    const Field target = enemyNumber("Which enemy it is aimed at, from the left.");
    return selection(
        "action", "What the player does.",
        {{"play", "Plays a card from the hand.",
          object({required("cardId", reference("cards"), "The card."), target})},
         {"endTurn", "Ends the turn.", object({})},
         {"ability", "Uses an ability.",
          object({required("ability", termType(kTerms<AbilityKind>), "Which."), target})},
         {"tonic", "Uses a tonic.", object({required("tonicId", reference("tonics"), "The tonic."), target})},
         {"choose", "Answers a choice.",
          object({required("places", list(integer(1, kMaxCards), 1, kMaxHand),
                           "Places in the pile, or slots of constructs, from 1.")})}});
}

TypePtr checkType() {
    std::vector<Option> options;
    for (const Check& check : kChecks) {
        std::vector<Field> params;
        fillBlanks(check.pointer, [&](std::string_view name) {
            params.push_back(name == "enemy"  ? enemyNumber("Which one, from the left.")
                             : name == "pile" ? required("pile", termType(kTerms<Pile>), "Which one.")
                                              : required("statusId", reference("statuses"), "The status."));
            return std::string();
        });
        params.push_back(
            required("is",
                     std::string_view(check.id) == "outcome"
                         ? termType(std::span(kTerms<Outcome>).first(ordinal(Outcome::Abandoned)))
                         : integer(-kMaxNumber, kMaxNumber),
                     "What it must be."));
        const auto any = [](std::string_view name) { return name == "statusId" ? "a status" : "N"; };
        options.push_back({check.id, fillBlanks(check.subject, any), object(std::move(params))});
    }
    return selection("check", "What to look at.", options);
}

Json stepOf(const Json& step) {
    const Json& params = step["params"];
    const std::string action = step["action"];
    if (action == "endTurn") {
        return {{action, true}};
    }
    if (action == "choose") {
        Json places = Json::array();
        for (const int place : params["places"]) {
            places.push_back(place - 1);
        }
        return {{action, places}};
    }
    const char* key = action == "play" ? "cardId" : (action == "tonic" ? "tonicId" : "ability");
    return {{action, params[key]}, {"target", params["enemy"].get<int>() - 1}};
}

void append(Json& list, const Json& more) {
    for (const Json& item : more) {
        list.push_back(item);
    }
}

Json playerOf(const Json& row, const Tables& tables) {
    const Json& heroClass = tables.row("classes", row.value("classId", ""));
    const int full = heroClass.is_null() ? kUsualHp : heroClass["maxHp"].get<int>();
    Json player{{"hp", row.value("hp", full)},
                {"maxHp", std::max(row.value("hp", full), full)},
                {"statuses", Json::object()}};
    for (const char* key : {"classId", "factionId", "deck", "relics", "tonics"}) {
        if (row.contains(key)) {
            player[key] = row[key];
        }
    }
    if (row["startingKit"] == true) {
        Json cards = Json::array();
        append(cards, memberOf(heroClass, "startingDeck"));
        append(cards, memberOf(tables.row("factions", row.value("factionId", "")), "startingCards"));
        for (Rng rng = Rng(row["seed"].get<int>()).fork("kit"); !cards.empty();) {
            const int place = rng.below(static_cast<int>(cards.size()));
            player["deck"].push_back(cards[place]);
            cards.erase(place);
        }
        append(player["relics"], memberOf(heroClass, "startingRelics"));
    }
    for (const Json& status : row["statuses"]) {
        player["statuses"][status["statusId"].get<std::string>()] = status["stacks"];
    }
    return player;
}

/// Empty when it holds.
std::string failureOf(const Json& expected, const Json& state) {
    const Json& params = expected["params"];
    const Check& check = *std::ranges::find(kChecks, expected["check"].get<std::string>(), &Check::id);
    const auto filled = [&](const char* text, int first) {
        return fillBlanks(text, [&](std::string_view name) {
            const Json& value = params[std::string(name)];
            return value.is_number() ? std::to_string(value.get<int>() - 1 + first)
                                     : value.get<std::string>();
        });
    };
    const std::string subject = filled(check.subject, 1);
    if (params.contains("enemy") && params["enemy"] > state["enemies"].size()) {
        return subject + ": there is no such enemy.";
    }
    // A status that is not held has no stacks, and a fight that goes on has no outcome.
    Json found = state.value(Json::json_pointer(filled(check.pointer, 0)), Json(0));
    found = found.is_array() ? Json(found.size()) : (found.is_null() ? Json("open") : found);
    return found == params["is"] ? ""
                                 : fmt::format("{} is {}, not {}.", subject, plainValue(nullptr, found),
                                               plainValue(nullptr, params["is"]));
}

std::string fighterLine(const std::string& name, const Json& fighter, const Tables& tables) {
    std::vector<std::string> parts{fmt::format("{}: {} HP", name, fighter["hp"].get<int>())};
    parts.push_back(fighter["block"] > 0 ? fighter["block"].dump() + " Block" : "");
    for (const auto& [id, stacks] : fighter["statuses"].items()) {
        parts.push_back(stacks.dump() + " " + nameOf(tables.row("statuses", id), id));
    }
    return join(parts, ", ");
}

std::vector<std::string> endingOf(const Json& state, const Tables& tables) {
    std::vector<std::string> lines{
        fmt::format("Turn {}, {} Energy", state["turn"].dump(), state["energy"].dump()),
        fighterLine("The hero", state["player"], tables)};
    for (const Json& enemy : state["enemies"]) {
        lines.push_back(fighterLine(
            nameOf(tables.row("enemies", enemy["id"].get<std::string>()), enemy["id"]), enemy, tables));
    }
    std::vector<std::string> hand;
    for (const std::string id : state["hand"]) {
        hand.push_back(nameOf(tables.row("cards", id), id));
    }
    lines.push_back("In the hand: " + (hand.empty() ? "nothing" : join(hand, ", ")));
    return lines;
}

const Type& rowType() {
    static const TypePtr type = scenarioTable().row;
    return *type;
}

} // namespace

const Type& fightSetupType() {
    static const TypePtr type = object({
        optional("classId", reference("classes"), "Brings its mechanic and abilities."),
        optional("factionId", reference("factions"), "Brings its passive and ability."),
        optional("startingKit", flag(),
                 "Adds the class's and the faction's starting relics, and their starting cards, shuffled, "
                 "under the deck."),
        optional("deck", list(reference("cards"), 0, kMaxDeck),
                 "Unless it is shuffled, the first is on top."),
        optional("relics", list(reference("relics"), 0, kMaxRelics), "Held as the fight begins."),
        optional("tonics", list(reference("tonics"), 0, kMaxTonics), "Held as the fight begins."),
        optional("statuses",
                 list(object({required("statusId", reference("statuses"), "The status."),
                              optional("stacks", integer(1, kMaxNumber), "Its stacks.", 1)}),
                      0, kMaxEffects),
                 "On the hero as the fight begins."),
        optional("hp", integer(1, kMaxNumber), "The hero's HP; without it, the class's, or else 80."),
        optional("encounterId", reference("encounters"), "Brings its enemies, its tier and its ward."),
        optional("enemies", list(reference("enemies"), 0, kMaxEnemies), "To the right of the encounter's."),
        optional("shuffle", flag(), "Shuffles the deck first."),
        optional("seed", integer(0, kMaxCount), "The same seed gives the same chances.", 1),
    });
    return *type;
}

TableSchema scenarioTable() {
    std::vector<Field> fields{required("id", identifier(), "How reports refer to it."),
                              required("name", line(), "What it shows.")};
    fields.insert(fields.end(), fightSetupType().fields.begin(), fightSetupType().fields.end());
    fields.push_back(
        optional("steps", list(stepType(), 0, kMaxStoredSteps), "What the player does, in order."));
    fields.push_back(
        optional("expect", list(checkType(), 0, kMaxChecks), "What must hold after the last step."));
    return {kScenarios,
            "Scenarios",
            "checklist",
            "Scripted fights that test the content. They run after every edit, and before a publish.",
            row(std::move(fields)),
            {"id", "name"},
            1'000};
}

Json scenarioFileOf(const Json& row, const Tables& tables) {
    const Json whole = completed(rowType(), row);
    Json file{{"player", playerOf(whole, tables)},
              {"seed", whole["seed"].dump()},
              {"shuffle", whole["shuffle"]},
              {"steps", Json::array()}};
    if (const Json& encounter = tables.row("encounters", whole.value("encounterId", ""));
        !encounter.is_null()) {
        file["enemies"] = encounter["enemies"];
        file["tier"] = encounter["tier"];
        if (const Json& ward = memberOf(encounter, "protect"); !ward.is_null()) {
            file["protect"] = {{"constructId", ward["constructId"]}, {"turns", ward["turns"]}};
        }
    }
    append(file["enemies"], whole["enemies"]);
    if (file["enemies"].empty()) {
        fail("There is nothing to fight: give it an encounter or an enemy.");
    }
    std::ranges::transform(whole["steps"], std::back_inserter(file["steps"]), stepOf);
    return file;
}

Verdict judgeScenario(const Json& row, const Tables& tables, std::shared_ptr<const Content> content) {
    ScenarioResult result;
    try {
        result = runScenario(readScenario(scenarioFileOf(row, tables), tables, std::move(content)));
    } catch (const Error& error) {
        return {{error.what()}};
    }
    const Json& state = result.state;
    Verdict verdict{.ending = endingOf(state, tables)};
    const Json checks = completed(rowType(), row)["expect"];
    if (!result.refusedSteps.empty() &&
        std::ranges::none_of(checks, [](const Json& each) { return each["check"] == "refusedSteps"; })) {
        verdict.failures.push_back(
            fmt::format("Step {} was refused: its card or tonic is not held then, its cost cannot be paid, "
                        "or its enemy is not there.",
                        result.refusedSteps.front() + 1));
    }
    for (const Json& check : checks) {
        if (std::string failure = failureOf(check, state); !failure.empty()) {
            verdict.failures.push_back(std::move(failure));
        }
    }
    return verdict;
}

} // namespace es::spire
