#include "galaxy/compile/compile.hpp"

#include "content/values.hpp"
#include "galaxy/compile/numbers.hpp"

namespace es::galaxy {
namespace {

template <class Def, class Finish>
std::vector<Def> defsOf(const content::Tables& tables, const char* table, const Numbers<Def>& numbers,
                        const Finish& finish) {
    std::vector<Def> defs;
    for (const auto& [id, given] : tables.rows(table)) {
        const Json row = content::completed(*content::ownSchema<addTables>().table(table).row, given);
        Def& def = defs.emplace_back(content::labelOf(row));
        readNumbers(numbers, row, def);
        finish(def, row);
    }
    return defs;
}

template <class Def>
std::vector<Def> sortedDefsOf(const content::Tables& tables, const char* table, const Numbers<Def>& numbers,
                              int Def::* key) {
    std::vector<Def> defs = defsOf(tables, table, numbers, [](Def& /*def*/, const Json& /*row*/) {});
    std::ranges::stable_sort(defs, {}, key);
    return defs;
}

void checkHomes(const Content& content, content::Problems& problems) {
    const auto figures = [&](const FactionDef& faction) {
        const PlanetDef& home = content.planets[faction.home];
        return std::array{home.goldPercent, home.shipsPercent, home.researchPercent, home.slotCount};
    };
    for (const FactionDef& faction : content.factions) {
        if (&*std::ranges::find(content.factions, faction.home, &FactionDef::home) != &faction) {
            problems.push_back(
                {"", "galaxy_factions", faction.label.id, "homeId", "another faction has this homeworld"});
        } else if (figures(faction) != figures(content.factions.front())) {
            problems.push_back(
                {"", "galaxy_planets", content.planets[faction.home].label.id, "",
                 fmt::format("homeworlds must have the same multipliers and slots, and {} has others",
                             content.planets[content.factions.front().home].label.id)});
        }
    }
}

void checkSetups(const Content& content, content::Problems& problems) {
    const auto catalog = std::ssize(content.planets) - std::ssize(content.factions);
    for (const SizeDef& size : content.sizes) {
        const auto refuseIf = [&](bool wrong, const char* field, std::string why) {
            if (wrong) {
                problems.push_back({"", "galaxy_sizes", size.label.id, field, std::move(why)});
            }
        };
        refuseIf(size.players > std::ssize(content.factions), "players", "there are not that many factions");
        refuseIf(size.planets < 2 * size.players + 1, "planets",
                 "each player needs a homeworld and a neighbour, and the middle one more");
        refuseIf(size.planets - 1 > catalog, "planets",
                 fmt::format("the catalog has only {} beside the homeworlds", catalog));
        refuseIf(size.longest < size.shortest, "longest", "it is below shortest");
    }
    for (const TemplateDef& each : content.templates) {
        if (std::ssize(each.opponents) >= content.sizes[each.size].players) {
            problems.push_back({"", "galaxy_templates", each.label.id, "opponents",
                                fmt::format("its world holds {} players", content.sizes[each.size].players)});
        }
    }
    for (const Purpose purpose : {Purpose::Quick, Purpose::Guided}) {
        if (std::ranges::count(content.templates, purpose, &TemplateDef::purpose) != 1) {
            problems.push_back(
                {.table = "galaxy_templates",
                 .message = fmt::format("exactly one row must have the purpose {}", nameOf(purpose))});
        }
    }
}

Content build(const content::Tables& tables, content::Problems& problems) {
    Content made;
    readParameters(tables, "galaxy_params", paramNumbers(), made.params, problems);
    const auto placeIn = [](const auto& rows, const Json& id) {
        return findRow(rows, id.get_ref<const std::string&>()).value();
    };
    made.planets = defsOf(tables, "galaxy_planets", planetNumbers(), [](PlanetDef& def, const Json& row) {
        def.rating = termNamed<Rating>(row.at("rating").get<std::string>());
    });
    made.buildings = sortedDefsOf(tables, "galaxy_buildings", buildingNumbers(), &BuildingDef::cost);
    made.sizes = sortedDefsOf(tables, "galaxy_sizes", sizeNumbers(), &SizeDef::planets);
    made.ais = sortedDefsOf(tables, "galaxy_ai", aiNumbers(), &AiDef::rank);
    made.factions = defsOf<FactionDef>(tables, "galaxy_factions", {}, [&](FactionDef& def, const Json& row) {
        def.home = placeIn(made.planets, row.at("homeId"));
    });
    made.templates =
        defsOf<TemplateDef>(tables, "galaxy_templates", {}, [&](TemplateDef& def, const Json& row) {
            def.purpose = termNamed<Purpose>(row.at("purpose").get<std::string>());
            def.size = placeIn(made.sizes, row.at("sizeId"));
            def.seconds = row.at("seconds");
            for (const Json& id : row.at("opponents")) {
                def.opponents.push_back(placeIn(made.ais, id));
            }
        });
    std::ranges::stable_sort(made.templates, {}, &TemplateDef::size);
    checkHomes(made, problems);
    checkSetups(made, problems);
    return made;
}

} // namespace

content::CompiledMode<Content> compileShaped(const content::Tables& tables) {
    return buildMode(content::ownSchema<addTables>(), tables, build);
}

std::shared_ptr<const Content> compile(const content::Tables& tables) {
    return compileMode(content::ownSchema<addTables>(), tables, build, "Galaxy");
}

} // namespace es::galaxy
