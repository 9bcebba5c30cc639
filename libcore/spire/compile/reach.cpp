#include "spire/compile/reach.hpp"

#include "content/references.hpp"
#include "content/tables.hpp"
#include "spire/compile/compile.hpp"
#include "spire/effects/verb.hpp"
#include "spire/scenario/stored.hpp"

#include <set>

namespace es::spire {
namespace {

using content::RowKey;

/// Conditions and restrictions name rows without leading to them, and some verbs lead to a status unnamed.
void keepLeads(Json& value, std::vector<RowKey>& implied) {
    if (value.is_object()) {
        for (const char* key :
             {"if", "spends", "classId", "factionId", "realmId", "realmIds", "allowedClasses"}) {
            value.erase(key);
        }
        if (value.contains("of")) {
            value = 0;
        } else if (value.contains("effectId")) {
            const Verb& verb = *std::ranges::find(verbs(), value["effectId"].get<std::string>(), &Verb::id);
            implied.emplace_back("statuses", verb.status);
            if (verb.role == Role::Cleanse) {
                value.erase("params");
            }
        }
    }
    for (std::size_t i = 0; value.is_array() && i < value.size(); ++i) {
        keepLeads(value[i], implied);
    }
    for (auto member = value.begin(); value.is_object() && member != value.end(); ++member) {
        keepLeads(*member, implied);
    }
}

class Reach {
public:
    Reach(const content::Tables& tables, const Content& content) : tables_(tables), content_(content) {
        for (const Pairing& pairing : content.pairings) {
            addHero(pairing);
        }
        for (const auto& pool : content.tonicPools) {
            add("tonics", content.tonics, pool);
        }
        for (const RealmDef& realm : content.realms) {
            addRealm(realm);
        }
        for (const DifficultyDef& tier : content.difficulties) {
            add({"difficulty_tiers", tier.label.id});
        }
    }

    [[nodiscard]] bool has(const RowKey& row) const { return reached_.contains(row); }

private:
    void add(const RowKey& start) {
        for (std::vector<RowKey> pending{start}; !pending.empty();) {
            const RowKey key = std::move(pending.back());
            pending.pop_back();
            if (!tables_.row(key.first, key.second).is_null() && reached_.insert(key).second) {
                Json row = tables_.row(key.first, key.second);
                keepLeads(row, pending);
                content::forEachReferenceIn(*schema().table(key.first).row, row,
                                            [&](RowKey next) { pending.push_back(std::move(next)); });
            }
        }
    }

    template <class Table>
    void add(const std::string& table, const Table& defs, const std::vector<Index>& rows) {
        for (const Index row : rows) {
            add({table, defs[row].label.id});
        }
    }

    void addHero(const Pairing& pairing) {
        add("classes", content_.classes, {pairing.classId});
        add("factions", content_.factions, {pairing.factionId});
        if (const std::optional<Index> tutorial = content_.factions[pairing.factionId].tutorial) {
            add("faction_tutorials", content_.tutorials, {*tutorial});
        }
        for (int rarity = 0; rarity < kOfferedRarities; ++rarity) {
            add("cards", content_.cards, pairing.cardPools[rarity]);
            add("relics", content_.relics, pairing.relicPools[rarity]);
        }
        if (content_.realms.size() > 1 && content_.params.bossRelics > 0) {
            add("relics", content_.relics, pairing.relicPools[ordinal(Rarity::Boss)]);
        }
    }

    void addRealm(const RealmDef& realm) {
        const bool ownBosses = &realm == &content_.realms.back() &&
                               std::ranges::all_of(content_.factions, [](const FactionDef& faction) {
                                   return faction.campaign.boss.has_value();
                               });
        const auto occurs = [&](NodeType type) { return realm.rows > 2 && realm.weights[ordinal(type)] > 0; };
        const std::array<bool, kCount<Tier>> met{
            realm.easyFights + realm.ambushPercent > 0, true,
            occurs(NodeType::Elite) && realm.firstEliteRow < realm.rows - 1, !ownBosses};
        for (const Tier tier : every<Tier>()) {
            if (met[ordinal(tier)]) {
                add("encounters", content_.encounters, realm.encounters[ordinal(tier)].rows());
            }
        }
        const std::vector<Index> none;
        add("random_events", content_.events, occurs(NodeType::Event) ? realm.events.rows() : none);
        add("random_events", content_.events,
            realm.rows > 2 && realm.transitEventPercent > 0 ? realm.transitEvents.rows() : none);
        add("quest_templates", content_.quests, content_.params.questOffers > 0 ? realm.quests.rows() : none);
    }

    const content::Tables& tables_;
    const Content& content_;
    std::set<RowKey> reached_;
};

void addIdleMoves(const Content& content, const EnemyDef& enemy, content::Problems& problems) {
    std::vector<int> made;
    const auto add = [&](int move) {
        if (!std::ranges::contains(made, move)) {
            made.push_back(move);
        }
    };
    const auto addSet = [&](const Effects& effects) {
        for (const Effect& effect : effects) {
            if (effect.verb->id == "SET_MOVE") {
                add(effect.ref);
            }
        }
    };
    std::ranges::for_each(enemy.opening, add, &WeightedMove::move);
    std::ranges::for_each(content.handlers[enemy.handler].triggers, addSet, &Trigger::effects);
    for (std::size_t done = 0; done < made.size();) {
        const MoveDef& move = enemy.moves[made[done++]];
        std::ranges::for_each(move.next, add, &WeightedMove::move);
        addSet(move.effects);
    }
    for (std::size_t move = 0; move < enemy.moves.size(); ++move) {
        if (!std::ranges::contains(made, move)) {
            problems.push_back({"", "enemies", enemy.label.id, content::fieldPath("intentPattern", move),
                                "no move leads to this one"});
        }
    }
}

} // namespace

content::Problems unreachable(const content::Tables& tables) {
    const auto content = compile(tables);
    const Reach reach(tables, *content);
    content::Problems problems;
    for (const auto& [table, rows] : tables.all()) {
        for (const auto& [id, row] : rows) {
            if (!table.ends_with("_params") && table != kScenarios && schema().find(table) != nullptr &&
                !reach.has({table, id})) {
                problems.push_back({.table = table, .row = id, .message = "no run can reach this"});
            }
        }
    }
    for (const EnemyDef& enemy : content->enemies) {
        addIdleMoves(*content, enemy, problems);
    }
    return problems;
}

} // namespace es::spire
