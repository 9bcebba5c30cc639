#include "services/playtest.hpp"

#include "content/diff.hpp"
#include "content/validate.hpp"
#include "services/modes.hpp"
#include "spire/scenario/stored.hpp"

#include <climits>

namespace es::services {
namespace {

using content::memberOf;

/// The fields of `row` that are valid in a set-up.
Json setupIn(const Json& row, const content::Tables& tables) {
    Json setup = Json::object();
    for (const content::Field& field : spire::fightSetupType().fields) {
        if (row.contains(field.key) &&
            content::validateValue(schema(), tables, *field.type, row[field.key], {}).empty()) {
            setup[field.key] = row[field.key];
        }
    }
    return setup;
}

/// What the subject asks for counts most, then what was played last.
void chooseHero(Json& setup, const content::Tables& tables, const Json& wanted, const Json& last) {
    int best = -1;
    for (const auto& [factionId, faction] : tables.rows("factions")) {
        const Json& allowed = memberOf(faction, "allowedClasses");
        for (const auto& [classId, row] : tables.rows("classes")) {
            const Json hero{{"classId", classId}, {"factionId", factionId}};
            int fit = 0;
            for (const auto& [key, id] : hero.items()) {
                fit += (memberOf(wanted, key) == id ? 3 : 0) + (memberOf(last, key) == id ? 1 : 0);
            }
            if (fit > best && (allowed.empty() || std::ranges::contains(allowed, hero["classId"]))) {
                best = fit;
                setup.update(hero);
            }
        }
    }
}

/// An ordinary fight of the first realm, or of `realm`.
Json usualEncounter(const content::Tables& tables, const std::string& realm) {
    const auto rankOf = [&](const auto& entry) {
        const Json& home = memberOf(entry.second, "realmId");
        const Json& order =
            memberOf(tables.row("map_params", home.is_string() ? home.get<std::string>() : ""), "order");
        return std::tuple(memberOf(entry.second, "tier") != "normal", home != realm,
                          order.is_number() ? order.get<int>() : INT_MAX);
    };
    const content::Rows& rows = tables.rows("encounters");
    return rows.empty() ? Json() : Json(std::ranges::min_element(rows, {}, rankOf)->first);
}

} // namespace

Json playtestSetup(const content::Tables& tables, const content::RowKey& subject, const Json& last) {
    const auto& [table, id] = subject;
    const Json& row = tables.row(table, id);
    if (table == spire::kScenarios && !row.is_null()) {
        return setupIn(row, tables);
    }
    Json setup{{"startingKit", true}, {"shuffle", table != "cards"}};
    chooseHero(setup, tables,
               table == "classes" ? Json{{"classId", id}}
                                  : (table == "factions" ? Json{{"factionId", id}} : row),
               last);
    if (table == "enemies") {
        setup["enemies"] = Json::array({id});
    } else if (table == "encounters") {
        setup["encounterId"] = id;
    } else {
        const Json earlier = memberOf(setupIn(last, tables), "encounterId");
        setup["encounterId"] =
            earlier.is_null() || table == "map_params" ? usualEncounter(tables, id) : earlier;
    }
    if (table == "cards" || table == "relics" || table == "tonics") {
        setup[table == "cards" ? "deck" : table] = Json::array({id});
    } else if (table == "statuses") {
        setup[table] = Json::array({{{"statusId", id}}});
    }
    return setupIn(setup, tables);
}

Json playtestFile(const Json& setup, const content::Tables& tables) {
    content::throwIfAny(content::validateValue(schema(), tables, spire::fightSetupType(), setup, {}));
    return spire::scenarioFileOf(setup, tables);
}

} // namespace es::services
