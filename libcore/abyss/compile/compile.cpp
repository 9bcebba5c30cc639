#include "abyss/compile/compile.hpp"

#include "abyss/compile/numbers.hpp"
#include "content/values.hpp"

namespace es::abyss {
namespace {

using content::labelOf;

template <class Term>
Term termIn(const Json& object, const char* key) {
    return termNamed<Term>(object.at(key).get_ref<const std::string&>());
}

Perks perksOf(const Json& list) {
    Perks perks;
    for (const Json& perk : list) {
        perks.push_back({termIn<Stat>(perk, "stat"), perk.at("amount")});
    }
    return perks;
}

ClassDef classOf(const Json& row) {
    ClassDef def{labelOf(row), row.at("portrait"), row.at("weapon")};
    readNumbers(classNumbers(), row, def);
    for (const ClassPart& part : classParts()) {
        if (row.contains(part.field.key)) {
            part.read(row[part.field.key], def);
        }
    }
    const Json& ability = row.at("ability");
    def.ability = {labelOf(ability), termIn<Element>(ability, "element")};
    readNumbers(abilityNumbers(), ability, def.ability);
    def.perks = perksOf(row.at("perks"));
    return def;
}

class Compiler {
public:
    Compiler(const content::Tables& tables, content::Problems& problems)
        : tables_(tables), problems_(problems) {}

    Content run() {
        readParameters(tables_, "abyss_params", paramNumbers(), made_.params, problems_);
        read("abyss_classes", made_.classes, classOf);
        for (const char* table : {"abyss_enemies", "abyss_bosses"}) {
            read(table, made_.kinds, [&](const Json& row) { return kindOf(row); });
        }
        read("abyss_biomes", made_.biomes, [&](const Json& row) { return biomeOf(row); });
        readGifts();
        checkDepths();
        for (const char* table : {"abyss_classes", "abyss_bosses", "abyss_biomes"}) {
            if (tables_.rows(table).empty()) {
                problems_.push_back({.table = table, .message = "needs at least one row"});
            }
        }
        return std::move(made_);
    }

private:
    template <class Def, class Make>
    void read(const char* table, std::vector<Def>& defs, const Make& make) {
        for (const auto& [id, row] : tables_.rows(table)) {
            defs.push_back(make(content::completed(*content::ownSchema<addTables>().table(table).row, row)));
        }
    }

    [[nodiscard]] int placeOf(const char* table, const Json& id) const {
        const content::Rows& rows = tables_.rows(table);
        return static_cast<int>(std::distance(rows.begin(), rows.find(id.get_ref<const std::string&>())));
    }

    [[nodiscard]] Phase phaseOf(const Json& object) const {
        Phase phase{object.at("name"),
                    {},
                    object.at("keepAway"),
                    object.value("waveRadius", 0.F),
                    object.value("waveDamage", 0.F)};
        for (const Json& given : object.at("moves")) {
            Move& move =
                phase.moves.emplace_back(termIn<MoveKind>(given, "kind"), termIn<Element>(given, "element"));
            readNumbers(moveNumbers(), given, move);
            readNumbers(moveInfo(move.kind).numbers, given.at("params"), move);
            move.summoned = move.kind == MoveKind::Summon
                                ? placeOf("abyss_enemies", given.at("params").at("enemyId"))
                                : 0;
        }
        return phase;
    }

    [[nodiscard]] Kind kindOf(const Json& row) const {
        Kind kind{.label = labelOf(row), .depth = row.value("depth", 0)};
        readNumbers(kindNumbers(), row, kind);
        for (const Json& phase : kind.boss() ? row.at("phases") : Json::array({row})) {
            kind.phases.push_back(phaseOf(phase));
        }
        return kind;
    }

    [[nodiscard]] Biome biomeOf(const Json& row) const {
        Biome biome{labelOf(row),     row.at("fromDepth"), share(row.at("darknessPercent")),
                    row.at("fog"),    row.at("flame"),     {},
                    row.at("tablets")};
        for (const Json& dweller : row.at("enemies")) {
            biome.dwellers.push_back({placeOf("abyss_enemies", dweller.at("enemyId")), dweller.at("weight")});
        }
        return biome;
    }

    void readGifts() {
        const auto archetype = [&](const Json& row, const char* key) {
            return row.contains(key) ? placeOf("abyss_archetypes", row[key]) : -1;
        };
        read("abyss_archetypes", made_.archetypes, [](const Json& row) {
            return Archetype{labelOf(row), {perksOf(row.at("twoBoons")), perksOf(row.at("fourBoons"))}};
        });
        read("abyss_fusions", made_.fusions, [&](const Json& row) {
            return Fusion{labelOf(row),
                          {archetype(row, "firstId"), archetype(row, "secondId")},
                          perksOf(row.at("perks"))};
        });
        read("abyss_boons", made_.boons, [&](const Json& row) {
            Boon boon{labelOf(row), archetype(row, "archetypeId"), row.at("weight")};
            std::ranges::transform(row.at("tiers"), boon.tiers.begin(),
                                   [](const Json& tier) { return perksOf(tier.at("perks")); });
            return boon;
        });
        read("abyss_relics", made_.relics,
             [](const Json& row) { return Relic{labelOf(row), perksOf(row.at("perks"))}; });
    }

    void checkDepths() {
        for (const Kind& kind : made_.kinds) {
            const auto refuse = [&](const char* field, std::string why) {
                problems_.push_back({"", "abyss_bosses", kind.label.id, field, std::move(why)});
            };
            made_.lastDepth = std::max(made_.lastDepth, kind.depth);
            if (const Kind& first = *std::ranges::find(made_.kinds, kind.depth, &Kind::depth);
                kind.boss() && &first != &kind) {
                refuse("depth", fmt::format("{} has its lair on this depth", first.label.id));
            }
            if (kind.boss() && !tables_.row("abyss_enemies", kind.label.id).is_null()) {
                refuse("id", "an enemy has this id");
            }
        }
        std::ranges::stable_sort(made_.biomes, {}, &Biome::fromDepth);
        int above = 0;
        for (const Biome& biome : made_.biomes) {
            if (above == 0 ? biome.fromDepth != 1 : biome.fromDepth == above) {
                problems_.push_back({"", "abyss_biomes", biome.label.id, "fromDepth",
                                     above == 0 ? "the first biome must begin on depth 1"
                                                : "another biome begins on this depth"});
            }
            above = biome.fromDepth;
        }
    }

    const content::Tables& tables_;
    content::Problems& problems_;
    Content made_;
};

Content build(const content::Tables& tables, content::Problems& problems) {
    return Compiler(tables, problems).run();
}

} // namespace

content::CompiledMode<Content> compileShaped(const content::Tables& tables) {
    return buildMode(content::ownSchema<addTables>(), tables, build);
}

std::shared_ptr<const Content> compile(const content::Tables& tables) {
    return compileMode(content::ownSchema<addTables>(), tables, build, "Abyss");
}

} // namespace es::abyss
