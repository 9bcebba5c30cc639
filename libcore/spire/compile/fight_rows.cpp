// The rows that a fight is played with.
#include "spire/compile/rows.hpp"

#include "base/text.hpp"
#include "spire/effects/quantity.hpp"
#include "spire/effects/verb.hpp"

#include <climits>

namespace es::spire {
namespace {

using Kind = Site::Kind;

int energyNeeded(const CardDef& card, const Params& params) {
    if (card.has(Keyword::Unplayable) || card.guarded) {
        return INT_MAX;
    }
    return card.cost == 0 ? -INT_MAX : card.cost - (card.has(Keyword::Overload) ? params.overloadDebt : 0);
}

bool attacksHero(const Effect& effect) {
    return effect.verb->role == Role::Damage &&
           (effect.target == Target::Player || effect.target == Target::Ward);
}

std::uint32_t usefulSplices(const CardDef& card) {
    if (card.has(Keyword::Unplayable)) {
        return 0;
    }
    std::uint32_t splices = 0;
    for (const Effect& effect : card.effects) {
        const bool onSelf = effect.onOwnSide();
        splices |= effect.verb->role == Role::Damage && !onSelf ? bit(Splice::Damage) : 0;
        splices |= effect.verb->role == Role::Block && onSelf ? bit(Splice::Block) : 0;
    }
    splices |= card.has(Keyword::Retain) || card.has(Keyword::Ethereal) ? 0 : bit(Splice::Retain);
    splices |= card.has(Keyword::Exhaust) || card.type == CardType::Power ? 0 : bit(Splice::Exhaust);
    return splices;
}

std::vector<WeightedMove> compileOdds(const Source& list, const Site& site, int otherwise) {
    std::vector<WeightedMove> odds;
    for (const Source& item : list.items()) {
        odds.push_back(
            {compileMove(item["move"], *site.moves), item["weight"].number(), compileCondition(item, site)});
    }
    if (odds.empty()) {
        odds.push_back({otherwise, 1});
    }
    return odds;
}

bool worksOutside(const Effect& effect) {
    const auto known = [](const Amount& amount) {
        return amount.of == nullptr || (amount.of->inRun != nullptr && amount.of->needs == Needs::Nothing);
    };
    return effect.verb->inRun != nullptr && effect.target == Target::Self && known(effect.amount) &&
           std::ranges::all_of(effect.when.tests, known, &Test::value);
}

} // namespace

void addStatus(const Source& row, Content& content) {
    HandlerDef& def = content.handlers[addHandler(content, HandlerKind::Status, compileLabel(row), &row)];
    def.priority = row["priority"].number();
    def.decay = row["decay"].term<Decay>();
    def.goesNegative = row["goesNegative"].flag();
    def.harmful = row["harmful"].flag();
    def.spelledOut = row["spelledOut"].flag();
    if (row.has("burst")) {
        def.burstsAt = row["burst"]["at"].number();
        def.burst =
            compileEffects(row["burst"]["effects"], {.kind = Kind::Trigger, .hook = Hook::StatusBurst});
    }
    if (def.decay == Decay::AfterCard && std::ranges::none_of(def.sums, isCost, &Modifier::stat)) {
        row["decay"].report("afterCard needs a modifier of a cost");
    }
    ++content.statusCount;
}

void addCard(const Source& row, Content& content) {
    const auto type = row["type"].term<CardType>();
    CardDef card{
        compilePlayable(row, compileLabel(row), type == CardType::Attack ? Target::Chosen : Target::Self)};
    card.type = type;
    card.rarity = row["rarity"].term<Rarity>();
    card.xCost = row["xCost"].flag();
    card.classId = row.optionalRow("classId", "classes");
    card.factionId = row.optionalRow("factionId", "factions");
    card.anomaly = row.optionalRow("anomalyId", "cards");
    for (const Source& keyword : row["keywords"].items()) {
        card.keywords |= bit(keyword.term<Keyword>());
    }
    if (card.xCost && card.cost != 0) {
        row["cost"].report("must be 0 with xCost");
    }
    card.heldEffects = compileEffects(row["heldEffects"], {Kind::Held});
    card.splices = usefulSplices(card);
    card.guarded = card.spends.stacks > 0 || card.requirement.applies;
    card.plainCost = !card.xCost && !card.has(Keyword::Overload) && card.spends.stacks == 0;
    card.lingers = !card.heldEffects.empty() || card.has(Keyword::Retain) || card.has(Keyword::Ethereal) ||
                   card.has(Keyword::Echo);
    card.energyNeeded = energyNeeded(card, content.params);
    const Card plain{static_cast<Index>(content.cards.size())};
    content.cards.push_back(std::move(card));
    content.cards.back().filters = content.filtersOf(plain);
}

void addEnemy(const Source& row, Content& content) {
    const Json& hp = row["hp"].json();
    EnemyDef enemy{
        .minHp = hp.front(), .maxHp = hp.back(), .minion = row["minion"].flag(), .label = compileLabel(row)};
    if (enemy.minHp > enemy.maxHp) {
        row["hp"].report("the lowest HP must come first");
    }
    const std::vector<Source> moves = row["intentPattern"].items();
    std::vector<std::string> ids;
    for (const Source& move : moves) {
        if (std::ranges::contains(ids, move["id"].text())) {
            move["id"].report("two moves have this id");
        }
        ids.push_back(move["id"].text());
    }
    const Site site{.kind = Kind::Move, .aim = Target::Player, .moves = &ids};
    for (const Source& move : moves) {
        const std::string& id = move["id"].text();
        std::string name = move["name"].text().empty() ? capitalised(id) : move["name"].text();
        const int following = static_cast<int>((enemy.moves.size() + 1) % moves.size());
        MoveDef& def = enemy.moves.emplace_back(MoveDef{compileEffects(move["effects"], site),
                                                        {},
                                                        0,
                                                        compileOdds(move["next"], site, following),
                                                        {id, std::move(name)}});
        std::ranges::copy_if(def.effects, std::back_inserter(def.attacks), attacksHero);
        if (const Effect* only = def.attacks.size() == 1 ? def.attacks.data() : nullptr;
            only != nullptr && !only->when.applies && only->amount.of == nullptr &&
            only->second.of == nullptr) {
            def.plainHits = only->second.plus;
        }
    }
    enemy.opening = compileOdds(row["opening"], site, 0);
    enemy.handler =
        addHandler(content, HandlerKind::Enemy, enemy.label, &row, {.moves = &ids}, "passiveEffects");
    content.enemies.push_back(std::move(enemy));
}

void addConstruct(const Source& row, Content& content) {
    const Site site{Kind::Held, Target::RandomEnemy, Target::Player};
    content.constructs.push_back({row["hp"].number(),
                                  addHandler(content, HandlerKind::Construct, compileLabel(row), &row, site),
                                  compileEffects(row["effects"], site), compileLabel(row)});
}

void addTonic(const Source& row, Content& content) {
    TonicDef tonic{compilePlayable(row, compileLabel(row), Target::Self), row["rarity"].term<Rarity>()};
    if (tonic.effects.empty()) {
        row["effects"].report("a tonic needs at least one effect");
    }
    tonic.anywhere = std::ranges::all_of(tonic.effects, worksOutside);
    if (ordinal(tonic.rarity) < kOfferedRarities) {
        content.tonicPools[ordinal(tonic.rarity)].push_back(static_cast<Index>(content.tonics.size()));
    }
    content.tonics.push_back(std::move(tonic));
}

} // namespace es::spire
