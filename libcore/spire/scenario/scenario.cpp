#include "spire/scenario/scenario.hpp"

#include "base/text.hpp"
#include "content/exchange.hpp"
#include "content/parse.hpp"
#include "content/validate.hpp"
#include "content/values.hpp"
#include "spire/compile/compile.hpp"
#include "spire/schema/effect_types.hpp"

namespace es::spire {
namespace {

using namespace content;

constexpr int kMaxSteps = 100'000;

/// The keys whose shape is fixed; `content`, `expect`, `seed` and the statuses are read apart.
const Type& scenarioType() {
    static const TypePtr anyIndex = integer(-kMaxNumber, kMaxNumber);
    static const TypePtr type = object({
        optional("about", paragraph(), ""),
        required(
            "player",
            object({required("hp", integer(1, kMaxNumber), ""), optional("maxHp", integer(1, kMaxNumber), ""),
                    optional("deck", list(reference("cards"), 0, kMaxDeck), ""),
                    optional("relics", list(reference("relics"), 0, kMaxRelics), ""),
                    optional("tonics", list(reference("tonics"), 0, kMaxTonics), ""),
                    optional("charge", integer(0, kMaxNumber), ""),
                    optional("gold", integer(0, kMaxGold), ""), optional("classId", reference("classes"), ""),
                    optional("factionId", reference("factions"), "")}),
            ""),
        required("enemies", list(reference("enemies"), 1, kMaxEnemies), ""),
        optional("protect",
                 object({required("constructId", reference("constructs"), ""),
                         required("turns", integer(1, kMaxOccasions), "")}),
                 ""),
        optional("tier", termType(kTerms<Tier>), ""),
        optional("shuffle", flag(), ""),
        optional("steps",
                 list(object({optional("play", reference("cards"), ""),
                              optional("ability", termType(kTerms<AbilityKind>), ""),
                              optional("tonic", reference("tonics"), ""), optional("target", anyIndex, "", 0),
                              optional("choose", list(anyIndex, 0, kMaxCards), ""),
                              optional("endTurn", flag(), "")}),
                      0, kMaxSteps),
                 ""),
    });
    return *type;
}

[[noreturn]] void refuseIn(const std::string& file, std::string field, std::string message) {
    throw Invalid({{.file = file, .field = std::move(field), .message = std::move(message)}});
}

/// Takes an optional object out of `owner`.
Json extract(Json& owner, const std::string& key, const std::string& file, std::string field) {
    if (!owner.contains(key)) {
        return Json::object();
    }
    Json value = std::move(owner[key]);
    owner.erase(key);
    if (!value.is_object()) {
        refuseIn(file, std::move(field), "must be an object");
    }
    return value;
}

std::shared_ptr<const Content> overlay(Tables& tables, Json extra, const std::string& file) {
    for (const auto& [table, list] : extra.items()) {
        const TableSchema* known = schema().find(table);
        if (known == nullptr) {
            throw Invalid({{.file = file,
                            .table = table,
                            .message = "unknown table; a scenario holds only the card game's"}});
        }
        list = respelled(*content::list(known->row, 0, 0), std::move(list));
        for (auto& [id, row] : rowsFromList(std::move(list), {.file = file, .table = table})) {
            tables.put(table, id, std::move(row));
        }
    }
    try {
        return compile(tables);
    } catch (const Invalid& invalid) {
        Problems problems = invalid.problems();
        for (Problem& problem : problems) {
            problem.file = file;
        }
        throw Invalid(std::move(problems));
    }
}

class Reader {
public:
    Reader(const std::string& file, const Tables& tables, std::shared_ptr<const Content> content)
        : file_(file), tables_(tables), scenario_{std::move(content)} {}

    Scenario read(Json root) {
        scenario_.expect = extract(root, "expect", file_, "expect");
        if (root.contains("player")) {
            readStatuses(extract(root["player"], "statuses", file_, "player.statuses"));
        }
        readSeed(root.value("seed", Json("0")));
        root.erase("seed");
        throwIfAny(validateValue(schema(), tables_, scenarioType(), root, {.file = file_}));
        scenario_.shuffle = root.value("shuffle", true);
        readPlayer(root["player"]);
        for (const Json& id : root["enemies"]) {
            scenario_.enemies.push_back(indexIn(scenario_.content->enemies, id));
        }
        scenario_.around.tier = parseTerm<Tier>(root.value("tier", "normal")).value();
        if (root.contains("protect")) {
            scenario_.protection = {indexIn(scenario_.content->constructs, root["protect"]["constructId"]),
                                    root["protect"]["turns"]};
        }
        for (const Json& step : root["steps"]) {
            readStep(step);
        }
        checkPointers();
        return std::move(scenario_);
    }

private:
    [[noreturn]] void refuse(std::string field, std::string message) const {
        refuseIn(file_, std::move(field), std::move(message));
    }

    template <class Table>
    static Index indexIn(const Table& table, const Json& id) {
        return findRow(table, id.get_ref<const std::string&>()).value();
    }

    void readStatuses(const Json& statuses) {
        for (const auto& [id, stacks] : statuses.items()) {
            const Problem place{.file = file_, .field = fieldPath("player.statuses", id)};
            throwIfAny(validateValue(schema(), tables_, *reference("statuses"), id, place));
            const Index status = indexIn(scenario_.content->statuses(), id);
            const int min = scenario_.content->handlers[status].goesNegative ? -kMaxNumber : 0;
            throwIfAny(validateValue(schema(), tables_, *integer(min, kMaxNumber), stacks, place));
            scenario_.statuses.push_back({status, stacks});
        }
    }

    void readSeed(const Json& seed) {
        const auto parsed = parseUnsigned(seed.is_string() ? seed.get<std::string>() : seed.dump());
        if (!parsed) {
            refuse("seed", "must be a whole number of up to 64 bits, as text");
        }
        scenario_.seed = *parsed;
    }

    void readPlayer(Json& player) {
        const Content& content = *scenario_.content;
        scenario_.hp = player["hp"];
        scenario_.maxHp = player.value("maxHp", scenario_.hp);
        if (scenario_.hp > scenario_.maxHp) {
            refuse("player.hp", "is above maxHp");
        }
        for (const Json& id : player["deck"]) {
            scenario_.deck.push_back({indexIn(content.cards, id), 0});
        }
        for (const Json& id : player["relics"]) {
            scenario_.relics.push_back(indexIn(content.relics, id));
        }
        if (player.contains("classId")) {
            scenario_.classId = indexIn(content.classes, player["classId"]);
        }
        if (player.contains("factionId")) {
            scenario_.factionId = indexIn(content.factions, player["factionId"]);
        }
        if (scenario_.classId && scenario_.factionId) {
            scenario_.around.pairing = content.findPairing(*scenario_.classId, *scenario_.factionId);
            if (!scenario_.around.pairing) {
                refuse("player.classId", "the faction does not allow this class");
            }
        }
        for (const Json& id : player["tonics"]) {
            scenario_.kit.tonics.push(indexIn(content.tonics, id));
        }
        scenario_.around.purse = player.value("gold", 0);
        scenario_.kit.charge = player.value("charge", 0);
        if (const int full = scenario_.classId ? content.fullCharge(*scenario_.classId) : 0;
            scenario_.kit.charge > full) {
            refuse("player.charge", fmt::format("is above the {} that the ultimate takes", full));
        }
    }

    void readStep(const Json& json) {
        const bool ends = json.value("endTurn", false);
        if (json.count("play") + json.count("ability") + json.count("tonic") + json.count("choose") +
                (ends ? 1 : 0) !=
            1) {
            refuse(fieldPath("steps", scenario_.steps.size()),
                   "a step holds exactly one of play, ability, tonic, choose and endTurn");
        }
        Step& step = scenario_.steps.emplace_back();
        if (json.contains("play")) {
            step = {Step::Kind::Play, indexIn(scenario_.content->cards, json["play"]),
                    json.value("target", 0)};
        } else if (json.contains("ability")) {
            step = {Step::Kind::Ability,
                    static_cast<Index>(parseTerm<AbilityKind>(json["ability"].get<std::string>()).value()),
                    json.value("target", 0)};
        } else if (json.contains("tonic")) {
            step = {Step::Kind::Tonic, indexIn(scenario_.content->tonics, json["tonic"]),
                    json.value("target", 0)};
        } else if (!ends) {
            step = {.kind = Step::Kind::Choose, .picks = json["choose"].get<std::vector<int>>()};
        }
    }

    void checkPointers() const {
        for (const auto& [pointer, value] : scenario_.expect.items()) {
            try {
                const Json::json_pointer parsed(pointer);
            } catch (const Json::exception&) {
                refuse(fieldPath("expect", pointer), "is not a JSON Pointer such as /player/hp");
            }
        }
    }

    const std::string& file_;
    const Tables& tables_;
    Scenario scenario_;
};

} // namespace

FightSetup Scenario::setup(std::uint64_t fightSeed) const {
    return {Rng(fightSeed),
            hp,
            maxHp,
            deck,
            enemies,
            relics,
            statuses,
            classId,
            factionId,
            shuffle,
            around,
            kit,
            protection ? &*protection : nullptr};
}

Scenario readScenario(std::string_view text, const std::string& file, Tables tables) {
    Json root = parseJson(text, {.file = file});
    if (!root.is_object()) {
        refuseIn(file, "", "a scenario is a JSON object");
    }
    auto content = overlay(tables, extract(root, "content", file, "content"), file);
    return Reader(file, tables, std::move(content)).read(std::move(root));
}

Scenario readScenario(Json root, const Tables& tables, std::shared_ptr<const Content> content) {
    const std::string noFile;
    return Reader(noFile, tables, std::move(content)).read(std::move(root));
}

} // namespace es::spire
