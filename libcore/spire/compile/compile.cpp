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

void fillPools(Content& content) {
    for (Pairing& pairing : content.pairings) {
        for (std::size_t i = 0; i < content.cards.size(); ++i) {
            if (const CardDef& card = content.cards[i]; card.offered() && pairing.suits(card)) {
                pairing.cardPools[ordinal(card.rarity)].push_back(static_cast<Index>(i));
            }
        }
        for (std::size_t i = 0; i < content.relics.size(); ++i) {
            if (const RelicDef& relic = content.relics[i]; pairing.suits(relic)) {
                pairing.relicPools[ordinal(relic.rarity)].push_back(static_cast<Index>(i));
            }
        }
    }
}

/// Where the last realm has no boss, a faction without its own meets that of another.
void shareBosses(Content& content) {
    if (content.realms.empty() || !content.realms.back().encounters[ordinal(Tier::Boss)].empty()) {
        return;
    }
    for (const FactionDef& faction : content.factions) {
        if (faction.campaign.boss) {
            content.realms.back().encounters[ordinal(Tier::Boss)].add(
                *faction.campaign.boss, content.encounters[*faction.campaign.boss].weight);
        }
    }
}

/// What no single row can tell.
void checkLinks(const Content& content, content::Problems& problems) {
    for (const CardDef& card : content.cards) {
        if (card.anomaly && !content.cards[*card.anomaly].has(Keyword::Anomaly)) {
            problems.push_back(
                {"", "cards", card.label.id, "anomalyId", "that card needs the keyword anomaly"});
        }
    }
    for (int i = 0; i < std::ssize(content.difficulties); ++i) {
        if (content.difficulties[i].level != i + 1) {
            problems.push_back({"", "difficulty_tiers", content.difficulties[i].label.id, "level",
                                fmt::format("levels count up from 1, so {} is next", i + 1)});
            return;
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
                                     {"constructs", &addConstruct},
                                     {"tonics", &addTonic},
                                     {"relics", &addRelic},
                                     {"classes", &addClass},
                                     {"factions", &addFaction},
                                     {"faction_tutorials", &addTutorial},
                                     {"map_params", &addRealm},
                                     {"encounters", &addEncounter},
                                     {"random_events", &addEvent},
                                     {"quest_templates", &addQuest},
                                     {"difficulty_tiers", &addDifficulty}}) {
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
    std::ranges::stable_sort(content.difficulties, {}, &DifficultyDef::level);
    fillPools(content);
    shareBosses(content);
    checkLinks(content, compilation.problems);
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
    content::throwIfAny(content::validateOwnShape(schema(), tables));
    Compiled compiled = compileShaped(tables);
    content::throwIfAny(std::move(compiled.problems));
    return compiled.content;
}

Compiled compileShaped(const content::Tables& tables) {
    Compilation compilation(tables);
    auto content = std::make_shared<const Content>(build(compilation));
    return {compilation.problems.empty() ? std::move(content) : nullptr, std::move(compilation.problems)};
}

} // namespace es::spire
