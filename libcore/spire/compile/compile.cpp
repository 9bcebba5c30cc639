#include "spire/compile/compile.hpp"

#include "content/validate.hpp"
#include "content/values.hpp"
#include "spire/compile/rows.hpp"
#include "spire/schema/tables.hpp"

#include <tuple>

namespace es::spire {
namespace {

void readParams(Compilation& compilation, const std::string& table, std::span<const ParamSpec> specs,
                Params& params) {
    for (const ParamSpec& spec : specs) {
        if (const Json& row = compilation.tables.row(table, spec.id); row.is_null()) {
            compilation.problems.push_back(
                {.table = table, .row = std::string(spec.id), .message = "this row is required"});
        } else {
            spec.slot(params) = row["value"];
        }
    }
}

void fillCardPools(Content& content) {
    for (Pairing& pairing : content.pairings) {
        for (std::size_t i = 0; i < content.cards.size(); ++i) {
            const CardDef& card = content.cards[i];
            if (card.type <= CardType::Power && ordinal(card.rarity) < kOfferedRarities &&
                card.classId.value_or(pairing.classId) == pairing.classId &&
                card.factionId.value_or(pairing.factionId) == pairing.factionId) {
                pairing.cardPools[ordinal(card.rarity)].push_back(static_cast<Index>(i));
            }
        }
    }
}

/// A run must be able to start, and to fill every node that it can meet.
void checkPlayable(const Content& content, content::Problems& problems) {
    for (const auto& [table, empty] : {std::pair{"classes", content.classes.empty()},
                                       {"factions", content.factions.empty()},
                                       {"map_params", content.realms.empty()}}) {
        if (empty) {
            problems.push_back({.table = table, .message = "needs at least one row"});
        }
    }
    for (const RealmDef& realm : content.realms) {
        for (const Tier tier : {Tier::Normal, Tier::Elite, Tier::Boss}) {
            const bool met = tier != Tier::Elite || realm.weights[ordinal(NodeType::Elite)] > 0;
            if (met && realm.encounters[ordinal(tier)].empty()) {
                problems.push_back(
                    {.table = "map_params",
                     .row = realm.label.id,
                     .message = fmt::format("no encounter of tier {} is in this realm", termOf(tier).id)});
            }
        }
    }
}

Content build(Compilation& compilation) {
    Content content;
    readParams(compilation, "combat_params", combatParams(), content.params);
    readParams(compilation, "economy_params", economyParams(), content.params);
    for (const auto& [table, add] : {std::pair{"statuses", &addStatus},
                                     {"cards", &addCard},
                                     {"enemies", &addEnemy},
                                     {"relics", &addRelic},
                                     {"classes", &addClass},
                                     {"factions", &addFaction},
                                     {"map_params", &addRealm},
                                     {"encounters", &addEncounter},
                                     {"random_events", &addEvent}}) {
        const content::Type& type = *schema().table(table).row;
        for (const auto& [id, row] : compilation.tables.rows(table)) {
            const Json whole = content::completed(type, row);
            add(Source(compilation, table, id, whole), content);
        }
    }
    std::ranges::sort(content.realms, {},
                      [](const RealmDef& realm) { return std::tie(realm.order, realm.label.id); });
    std::ranges::sort(content.pairings, {},
                      [](const Pairing& pairing) { return std::pair(pairing.classId, pairing.factionId); });
    fillCardPools(content);
    checkPlayable(content, compilation.problems);
    return content;
}

} // namespace

const content::Schema& schema() {
    static const content::Schema own = [] {
        content::Schema made;
        addTables(made);
        return made;
    }();
    return own;
}

std::shared_ptr<const Content> compile(const content::Tables& tables) {
    content::throwIfAny(content::validateShape(schema(), tables));
    Compilation compilation(tables);
    auto content = std::make_shared<const Content>(build(compilation));
    content::throwIfAny(std::move(compilation.problems));
    return content;
}

content::Problems compileProblems(const content::Tables& tables) {
    Compilation compilation(tables);
    build(compilation);
    return std::move(compilation.problems);
}

} // namespace es::spire
