// The schema of each table.
#include "abyss/compile/compile.hpp"
#include "abyss/compile/numbers.hpp"
#include "abyss/text.hpp"

namespace es::abyss {
namespace {

using content::Field;
using content::Fields;
using content::integer;
using content::labelled;
using content::list;
using content::object;
using content::Option;
using content::optional;
using content::ownColour;
using content::reference;
using content::required;
using content::TableSchema;

using content::joined;

Field elementField() {
    return optional("element", content::oneOf(kNames<Element>), "The colour of its light.", "steel");
}

content::TypePtr perksType(int least) {
    std::vector<Option> options;
    options.reserve(kStats.size());
    for (const StatInfo& info : kStats) {
        options.push_back({std::string(info.id), statHelp(info.stat)});
    }
    return list(
        object({required("stat", content::choice(options), "What it gives."),
                required("amount", integer(1, 10'000), "How much. Amounts from all sources add up.")}),
        least, 6);
}

Fields phaseFields() {
    std::vector<Option> kinds;
    for (const std::string_view name : kNames<MoveKind>) {
        const MoveInfo& info = moveInfo(termNamed<MoveKind>(name));
        Fields own = fieldsOf(info.numbers);
        if (name == nameOf(MoveKind::Summon)) {
            own.push_back(required("enemyId", reference("abyss_enemies"), "What comes."));
        }
        kinds.push_back({std::string(name), info.help, object(own)});
    }
    const Fields move = joined(
        {{required("kind", content::choice(kinds), "What it does.")},
         fieldsOf(moveNumbers()),
         {elementField(), optional("params", content::switchOn("kind", kinds), "The numbers of its kind.")}});
    return {optional("keepAway", integer(0, 600), "The distance that it tries to keep.", 0),
            required("moves", list(object(move), 1, kMaxMoves), "It takes those that are ready in turn.")};
}

TableSchema classTable() {
    Fields own = joined(
        {fieldsOf(classNumbers()),
         {required("weapon", content::icon(), "What the hero swings. It should point to the upper right."),
          required("portrait", content::icon(), "The hero's face."), ownColour(), content::motif()}});
    for (const ClassPart& part : classParts()) {
        own.push_back(part.field);
    }
    own.push_back(required(
        "ability",
        object(joined({{required("name", content::line(), "What players see."),
                        required("icon", content::icon(), "The name of its picture."), elementField()},
                       fieldsOf(abilityNumbers())})),
        "What its key does."));
    own.push_back(optional("perks", perksType(0), "What it has from the start."));
    return {"abyss_classes",
            "Abyss classes",
            "visored-helm",
            "Who descends, and how each fights.",
            labelled(own),
            {"id", "name", "hp", "attack", "defence", "speed"},
            8};
}

TableSchema bossTable() {
    const Fields phase = joined({{required("name", content::line(), "Shown on the boss's bar."),
                                  optional("waveRadius", integer(0, 1'000),
                                           "The reach of the shockwave that a later phase begins with.", 0),
                                  optional("waveDamage", integer(0, 10'000), "Its damage, before DEF.", 0)},
                                 phaseFields()});
    return {"abyss_bosses",
            "Abyss bosses",
            "crowned-skull",
            "Each has a lair under the rooms of its depth. Killing the deepest is a win.",
            labelled(joined(
                {{required("depth", integer(1, 100), "Where its lair is.")},
                 fieldsOf(kindNumbers()),
                 {required("phases", list(object(phase), 3, 3), "From full HP, from 66% and from 33%."),
                  ownColour(), content::motif(), content::ownImage()}})),
            {"id", "name", "depth", "hp", "attack"},
            kMaxBosses};
}

TableSchema biomeTable() {
    const auto dweller = object({required("enemyId", reference("abyss_enemies"), "The enemy."),
                                 optional("weight", integer(1, 1'000), "Its share of the odds.", 1)});
    return {
        "abyss_biomes",
        "Abyss biomes",
        "cave-entrance",
        "What each stretch of depths looks like, and who lives there.",
        labelled(
            {required("fromDepth", integer(1, 100), "Its first depth."),
             required("darknessPercent", integer(0, 100), "How much the fog hides where no light falls."),
             ownColour(), required("fog", content::colour(), "The colour of the dark."),
             required("flame", content::colour(), "The colour of its torches."), content::motif(),
             required("enemies", list(dweller, 1, 40), "What its rooms hold."),
             optional("tablets", list(content::textOfLength(1, 240), 0, 40), "What its lore tablets say.")}),
        {"id", "name", "fromDepth", "darknessPercent"},
        40};
}

std::vector<TableSchema> giftTables() {
    const auto tier = object({required("perks", perksType(1), "All that it gives at this tier.")});
    return {{"abyss_boons",
             "Abyss boons",
             "upgrade",
             "What a level offers. Taking one again raises its tier.",
             labelled({optional("archetypeId", reference("abyss_archetypes"), "The set that it counts for."),
                       optional("weight", integer(0, 1'000), "Its share of the odds.", 10),
                       required("tiers", list(tier, kTiers, kTiers), "Each replaces the one before.")}),
             {"id", "name", "archetypeId"},
             kMaxBoons},
            {"abyss_archetypes",
             "Abyss sets",
             "stack",
             "The archetypes, with what two and four different boons of each add.",
             labelled({required("twoBoons", perksType(1), "The first bonus."),
                       required("fourBoons", perksType(1), "The second, which adds to it."), ownColour()}),
             {"id", "name"},
             kMaxArchetypes},
            {"abyss_fusions",
             "Abyss fusions",
             "yin-yang",
             "What two boons of each of two archetypes add.",
             labelled({required("firstId", reference("abyss_archetypes"), "One archetype."),
                       required("secondId", reference("abyss_archetypes"), "The other."),
                       required("perks", perksType(1), "What it gives."), ownColour()}),
             {"id", "name", "firstId", "secondId"},
             100},
            {"abyss_relics",
             "Abyss relics",
             "open-treasure-chest",
             "What the reliquaries of vaults and lairs hold.",
             labelled({required("perks", perksType(1), "What it gives."), ownColour()}),
             {"id", "name"},
             kMaxRelics}};
}

} // namespace

void addTables(content::Schema& schema) {
    schema.tables.insert(
        schema.tables.end(),
        {classTable(),
         {"abyss_enemies",
          "Abyss enemies",
          "evil-bat",
          "What the rooms hold. They grow stronger with each depth.",
          labelled(joined({fieldsOf(kindNumbers()), phaseFields(), {ownColour(), content::ownImage()}})),
          {"id", "name", "hp", "attack", "speed"},
          kMaxKinds - kMaxBosses},
         bossTable(),
         biomeTable()});
    schema.tables.append_range(giftTables());
    schema.tables.push_back(content::parameterTable(
        "abyss_params", "Abyss rules", "rule-book",
        "Dodging, levels, elites, growth with depth, and the elements.", parametersOf(paramNumbers())));
    schema.rules.emplace_back([](const content::Tables& tables) { return compileShaped(tables).problems; });
}

} // namespace es::abyss
