#include "spire/compile/rows.hpp"

#include "base/text.hpp"
#include "spire/compile/effects.hpp"
#include "spire/effects/verb.hpp"

#include <climits>
#include <utility>

namespace es::spire {
namespace {

using Kind = Site::Kind;

/// The priority of each kind of handler. A status picks its own within the first band, 0 to 49.
constexpr std::array<int, kCount<HandlerKind>> kPriorityBands{0, 50, 100, 150, 200};

Index addHandler(Content& content, HandlerKind kind, Label label, const Source* source,
                 const std::string& triggersKey = "triggers") {
    HandlerDef def{.priority = kPriorityBands[ordinal(kind)], .kind = kind, .label = std::move(label)};
    if (source != nullptr) {
        def.triggers = compileTriggers((*source)[triggersKey]);
        std::uint32_t seen = 0;
        for (const Source& modifier : (*source)["modifiers"].items()) {
            const auto stat = modifier["stat"].term<Stat>();
            if ((std::exchange(seen, seen | bit(stat)) & bit(stat)) != 0) {
                modifier["stat"].report("this stat already has a modifier here");
            }
            (isPercent(stat) ? def.factors : def.sums).push_back({stat, modifier["amount"].number()});
        }
    }
    for (const Trigger& trigger : def.triggers) {
        def.hooks |= bit(trigger.on);
    }
    content.handlers.push_back(std::move(def));
    return static_cast<Index>(content.handlers.size() - 1);
}

Index addMechanic(Content& content, HandlerKind kind, const Source& row, const std::string& key) {
    Label label = compileLabel(row);
    if (!row.has(key)) {
        return addHandler(content, kind, std::move(label), nullptr);
    }
    const Source mechanic = row[key];
    label.name = mechanic["name"].text();
    return addHandler(content, kind, std::move(label), &mechanic);
}

int energyNeeded(const CardDef& card, const Params& params) {
    if (card.has(Keyword::Unplayable)) {
        return INT_MAX;
    }
    if (card.cost == 0) {
        return INT_MIN;
    }
    return card.has(Keyword::Overload) ? card.cost - params.overloadDebt : card.cost;
}

std::uint32_t usefulSplices(const CardDef& card) {
    if (card.has(Keyword::Unplayable)) {
        return 0;
    }
    std::uint32_t splices = 0;
    for (const Effect& effect : card.effects) {
        const bool onSelf = effect.target == Target::Self || effect.target == Target::Player;
        splices |= effect.verb->role == Role::Damage && !onSelf ? bit(Splice::Damage) : 0;
        splices |= effect.verb->role == Role::Block && onSelf ? bit(Splice::Block) : 0;
    }
    splices |= card.has(Keyword::Retain) || card.has(Keyword::Ethereal) ? 0 : bit(Splice::Retain);
    splices |= card.has(Keyword::Exhaust) || card.type == CardType::Power ? 0 : bit(Splice::Exhaust);
    return splices;
}

std::vector<WeightedMove> compileOdds(const Source& list, const std::vector<std::string>& moves,
                                      int otherwise) {
    std::vector<WeightedMove> odds;
    for (const Source& item : list.items()) {
        const auto found = std::ranges::find(moves, item["move"].text());
        if (found == moves.end()) {
            item["move"].report(fmt::format("{} is not one of this enemy's moves: {}",
                                            content::quote(item["move"].text()), join(moves, ", ")));
        }
        odds.push_back({static_cast<int>(found - moves.begin()), item["weight"].number()});
    }
    if (odds.empty()) {
        odds.push_back({otherwise, 1});
    }
    return odds;
}

} // namespace

Label compileLabel(const Source& row) {
    return {row["id"].text(), row["name"].text(), row["icon"].text(),
            row[row.has("lore") ? "lore" : "text"].text()};
}

void addStatus(const Source& row, Content& content) {
    HandlerDef& def = content.handlers[addHandler(content, HandlerKind::Status, compileLabel(row), &row)];
    def.priority = row["priority"].number();
    def.decay = row["decay"].term<Decay>();
    def.goesNegative = row["goesNegative"].flag();
    def.harmful = row["harmful"].flag();
    def.spelledOut = row["spelledOut"].flag();
    ++content.statusCount;
}

void addCard(const Source& row, Content& content) {
    CardDef card{.cost = row["cost"].number(),
                 .type = row["type"].term<CardType>(),
                 .rarity = row["rarity"].term<Rarity>(),
                 .classId = row.optionalRow("classId", "classes"),
                 .factionId = row.optionalRow("factionId", "factions"),
                 .label = compileLabel(row)};
    card.target = card.type == CardType::Attack ? Target::Chosen : Target::Self;
    if (row.has("target")) {
        card.target = row["target"].term<Target>();
    }
    for (const Source& keyword : row["keywords"].items()) {
        card.keywords |= bit(keyword.term<Keyword>());
    }
    card.effects = compileEffects(row["effects"], {Kind::Card, card.target});
    card.heldEffects = compileEffects(row["heldEffects"], {Kind::Held});
    card.energyNeeded = energyNeeded(card, content.params);
    card.splices = usefulSplices(card);
    content.cards.push_back(std::move(card));
}

void addEnemy(const Source& row, Content& content) {
    const Json& hp = row["hp"].json();
    EnemyDef enemy{.minHp = hp.front(), .maxHp = hp.back(), .label = compileLabel(row)};
    if (enemy.minHp > enemy.maxHp) {
        row["hp"].report("the lowest HP must come first");
    }
    const std::vector<Source> moves = row["intentPattern"].items();
    std::vector<std::string> ids;
    for (const Source& move : moves) {
        if (std::ranges::count(ids, move["id"].text()) > 0) {
            move["id"].report("two moves have this id");
        }
        ids.push_back(move["id"].text());
    }
    for (const Source& move : moves) {
        const std::string& id = move["id"].text();
        std::string name = move["name"].text().empty() ? capitalised(id) : move["name"].text();
        const int following = static_cast<int>((enemy.moves.size() + 1) % moves.size());
        enemy.moves.push_back({compileEffects(move["effects"], {Kind::Move, Target::Player}),
                               compileOdds(move["next"], ids, following),
                               {id, std::move(name)}});
    }
    enemy.opening = compileOdds(row["opening"], ids, 0);
    enemy.handler = addHandler(content, HandlerKind::Enemy, enemy.label, &row, "passiveEffects");
    content.enemies.push_back(std::move(enemy));
}

void addRelic(const Source& row, Content& content) {
    content.relics.push_back({.rarity = row["rarity"].term<Rarity>(),
                              .handler = addHandler(content, HandlerKind::Relic, compileLabel(row), &row),
                              .classId = row.optionalRow("classId", "classes"),
                              .onPickup = compileEffects(row["onPickup"], {Kind::Pickup}),
                              .label = compileLabel(row)});
}

void addClass(const Source& row, Content& content) {
    content.classes.push_back({.maxHp = row["maxHp"].number(),
                               .handler = addMechanic(content, HandlerKind::Class, row, "mechanic"),
                               .deck = row["startingDeck"].rowsOf("cards"),
                               .relics = row["startingRelics"].rowsOf("relics"),
                               .label = compileLabel(row)});
}

void addFaction(const Source& row, Content& content) {
    const auto faction = static_cast<Index>(content.factions.size());
    content.factions.push_back({.handler = addMechanic(content, HandlerKind::Faction, row, "passiveMechanic"),
                                .cards = row["startingCards"].rowsOf("cards"),
                                .label = compileLabel(row)});
    const std::vector<Index> allowed = row["allowedClasses"].rowsOf("classes");
    for (std::size_t heroClass = 0; heroClass < content.classes.size(); ++heroClass) {
        if (allowed.empty() || std::ranges::count(allowed, heroClass) > 0) {
            content.pairings.push_back({static_cast<Index>(heroClass), faction});
        }
    }
}

void addRealm(const Source& row, Content& content) {
    RealmDef realm{.order = row["order"].number(),
                   .rows = row["rows"].number(),
                   .minWidth = row["minNodes"].number(),
                   .maxWidth = row["maxNodes"].number(),
                   .branchPercent = row["branchPercent"].number(),
                   .sightRows = row["sightRows"].number(),
                   .firstEliteRow = row["firstEliteRow"].number(),
                   .easyFights = row["easyFights"].number(),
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
    const auto tier = row["tier"].term<Tier>();
    RealmDef& realm = content.realms[row["realmId"].rowOf("map_params")];
    realm.encounters[ordinal(tier)].push_back(static_cast<Index>(content.encounters.size()));
    content.encounters.push_back(
        {tier, row["weight"].number(), row["enemies"].rowsOf("enemies"), compileLabel(row)});
}

void addEvent(const Source& row, Content& content) {
    EventDef event{.weight = row["weight"].number(), .label = compileLabel(row)};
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
    const std::vector<Index> realms = row["realmIds"].rowsOf("map_params");
    for (std::size_t realm = 0; realm < content.realms.size(); ++realm) {
        if (realms.empty() || std::ranges::count(realms, realm) > 0) {
            content.realms[realm].events.push_back(static_cast<Index>(content.events.size()));
        }
    }
    content.events.push_back(std::move(event));
}

} // namespace es::spire
