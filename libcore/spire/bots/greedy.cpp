#include "spire/bots/greedy.hpp"

#include "spire/combat/action.hpp"
#include "spire/combat/intent.hpp"
#include "spire/effects/verb.hpp"

#include <bit>
#include <climits>

namespace es::spire {
namespace {

using Kind = Command::Kind;

// HP lost outlasts the fight, so block that stops damage is worth far more than damage dealt.
constexpr int kBlockNeeded = 3 * kPoint;
constexpr int kBlockKept = 12 * kPoint / 10;
/// Statuses, draws and Energy serve both attack and defence.
constexpr int kUtilityWeight = 2;
constexpr int kKillBonus = 12 * kPoint;
constexpr int kGoodDeckSize = 18;
constexpr int kDebt = 5 * kPoint;
/// An enemy with less HP than this is finished without it.
constexpr int kWorthAnUltimate = 20;

/// The enemies' intents are read only when there is block to weigh against them.
Situation survey(const Fight& fight, bool blocks) {
    Situation situation;
    int least = INT_MAX;
    for (const Seat seat : Seats{fight.livingEnemies}) {
        if (const int left = fight.fighters[seat].hp + fight.fighters[seat].block; left < least) {
            least = left;
            situation.focus = seat;
        }
    }
    const int uncovered = (blocks ? incomingDamage(fight) : 0) - fight.player().block;
    situation.exposed = std::max(uncovered, 0);
    situation.keepable = std::max(fight.player().traits[Stat::BlockKept] + std::min(uncovered, 0), 0);
    return situation;
}

/// What is paid or picked is not known before the play, so the bot guesses it.
int expected(const Amount& amount, const Fight& fight, const Action& action, Seat target) {
    if (amount.of != nullptr && (amount.of->id == "x" || amount.of->id == "picked")) {
        return scaled(amount, amount.of->id == "x" ? std::max(fight.energy, 0) : amount.of->typical);
    }
    return evaluate(amount, fight, action, target);
}

int worthOfStrike(const Fight& fight, const Action& action, const Effect& effect, Seat seat) {
    const Fighter& enemy = fight.fighters[seat];
    const std::int64_t dealt =
        std::int64_t{hitDamage(fight, action, seat, expected(effect.amount, fight, action, seat))} *
        std::max(expected(effect.second, fight, action, seat), 0);
    const int needed = enemy.hp + enemy.block;
    if (dealt < needed) {
        return static_cast<int>(dealt) * kPoint;
    }
    return needed * kPoint + (std::has_single_bit(fight.livingEnemies) ? 100 : 1) * kKillBonus;
}

/// The worth of the damage and block among `effects` right now.
int worthNow(const Fight& fight, const Situation& situation, const Effects& effects, const Action& action) {
    int worth = 0;
    for (const Effect& effect : effects) {
        const Role role = effect.verb->role;
        if (role > Role::Block || !holds(effect.when, fight, action, situation.focus)) {
            continue;
        }
        if (role == Role::Block && effect.onOwnSide()) {
            const int block =
                blockGranted(fight, action, kPlayer, expected(effect.amount, fight, action, kPlayer));
            const int useful = std::min(block, situation.exposed);
            worth += useful * kBlockNeeded + std::min(block - useful, situation.keepable) * kBlockKept + 1;
        } else if (role == Role::Damage && !effect.onOwnSide()) {
            const std::uint32_t focus = 1U << situation.focus;
            const bool spreads = effect.target == Target::AllEnemies || effect.target == Target::OtherEnemies;
            for (const Seat seat :
                 Seats{spreads ? fight.livingEnemies & ~(effect.target == Target::OtherEnemies ? focus : 0)
                               : focus}) {
                worth += worthOfStrike(fight, action, effect, seat);
            }
        }
    }
    return worth;
}

/// Worth for each Energy, with something free priced at a third.
int scoreOf(int utility, int now, int cost) {
    return (kUtilityWeight * utility + now) * 9 / std::max(3 * cost, 1);
}

/// Whether its effects would take the hero's last HP, or pick from nothing.
bool backfires(const Fight& fight, const Playable& def, int hpPrice) {
    for (const Effect& effect : def.effects) {
        hpPrice += ((effect.verb->role == Role::Wound && effect.verb->id != "LOSE_BLOCK") ||
                    effect.verb->role == Role::Damage) &&
                           effect.onOwnSide()
                       ? effect.amount.plus
                       : 0;
    }
    const bool onlyPicks = def.effects.size() == 1 && def.effects.front().verb->picking != nullptr;
    return hpPrice >= fight.player().hp || (onlyPicks && fight.candidates(def.effects.front()).empty());
}

int worthOfNode(const Run& run, NodeType type) {
    const int health = 100 * run.hp / run.maxHp;
    switch (type) {
    case NodeType::Treasure: return 100;
    case NodeType::Rest: return 140 - health;
    case NodeType::Shop: return std::min(run.gold / 3, 80);
    case NodeType::Elite: return 2 * health - 130;
    case NodeType::Event: return 45;
    case NodeType::Anchor: return 70 - health / 2;
    default: return health * 6 / 10;
    }
}

} // namespace

[[gnu::flatten]] Command GreedyPolicy::inFight(const Fight& fight, Rng& /*rng*/) const {
    if (fight.choosing()) {
        return pickCard(fight);
    }
    const auto& hand = fight.piles.hand;
    std::uint32_t playable = 0;
    bool blocks = false;
    for (int i = 0; i < hand.size(); ++i) {
        if (fight.worthTrying(i)) {
            playable |= 1U << i;
            blocks = blocks || appraisal_.blocks(hand[i].def);
        }
    }
    const bool others =
        !fight.kit.tonics.empty() || std::ranges::any_of(fight.abilities, [&](const Ability& ability) {
            return fight.obstacle(ability) == Refusal::None;
        });
    if (playable == 0 && !others) {
        return {Kind::EndTurn};
    }
    const Situation situation = survey(fight, blocks || others);
    Move best;
    for (; playable != 0; playable &= playable - 1) {
        const int i = std::countr_zero(playable);
        // A second copy of the best card so far cannot beat it.
        if (best.score > 0 && hand[i] == hand[best.command.index]) {
            continue;
        }
        const CardDef& def = fight.defOf(hand[i]);
        const int cost = fight.needs(Extra::Costs) ? fight.costOf(hand[i]) : def.cost;
        // Borrowed Energy is missed next turn.
        const int debt = std::max(cost - std::max(fight.energy, 0), 0);
        const int now = worthNow(fight, situation, def.effects,
                                 {.chosen = situation.focus, .direct = true, .card = hand[i]});
        const int score = scoreOf(appraisal_.utility(hand[i].def), now - debt * kDebt,
                                  def.xCost && cost == 0 ? kMaxNumber : cost);
        if (score > best.score &&
            !backfires(fight, def, hand[i].has(Mark::Anomaly) ? fight.content->params.anomalyHp : 0)) {
            best = {Command::of(Kind::PlayCard, i, situation.focus - enemySeat(0)), score};
        }
    }
    if (others) {
        weighOthers(fight, situation, best);
    }
    return best.command;
}

[[gnu::noinline]] void GreedyPolicy::weighOthers(const Fight& fight, const Situation& situation,
                                                 Move& best) const {
    const auto weigh = [&](Kind kind, int index, const Playable& def, int utility) {
        const int score =
            scoreOf(utility, worthNow(fight, situation, def.effects, {.chosen = situation.focus}), def.cost);
        // More than the point that any block scores, so that nothing is spent for nothing.
        if (score > std::max(best.score, scoreOf(0, kPoint, 0)) && !backfires(fight, def, 0)) {
            best = {Command::of(kind, index, situation.focus - enemySeat(0)), score};
        }
    };
    // Tonics and the ultimate last from fight to fight, so they wait for one that is worth them.
    const bool pressed = fight.around.tier >= Tier::Elite || 2 * situation.exposed >= fight.player().hp;
    for (const Ability& ability : fight.abilities) {
        const AbilityDef& def = fight.content->abilities[ability.def];
        const bool saved = def.charge > 0 && !pressed &&
                           fight.fighters[fight.sturdiest(fight.livingEnemies)].hp < kWorthAnUltimate;
        if (!saved && fight.obstacle(ability) == Refusal::None) {
            weigh(Kind::UseAbility, ordinal(def.kind), def, appraisal_.abilityUtility(ability.def));
        }
    }
    for (int i = 0; i < fight.kit.tonics.size() &&
                    (pressed || fight.kit.tonics.size() >= fight.content->params.tonicSlots);
         ++i) {
        weigh(Kind::UseTonic, i, fight.content->tonics[fight.kit.tonics[i]],
              appraisal_.tonicUtility(fight.kit.tonics[i]));
    }
}

[[gnu::noinline]] Command GreedyPolicy::pickCard(const Fight& fight) const {
    const Picking& picking = *fight.asking().verb->picking;
    const auto worth = [&](int place) {
        if (!picking.from) {
            const Fighter& construct = fight.fighters[kFirstConstruct + place];
            return appraisal_.construct(construct.def) + construct.hp;
        }
        const Card card = fight.piles.at(*picking.from, place);
        return appraisal_.holding(card) + (!picking.sacrifice && fight.affordable(card) ? 3 * kPoint : 0);
    };
    const auto places = fight.candidates();
    return Command::of(Kind::Choose, picking.sacrifice ? std::ranges::min(places, {}, worth)
                                                       : std::ranges::max(places, {}, worth));
}

[[gnu::flatten]] Command GreedyPolicy::betweenFights(const Run& run, Rng& /*rng*/) const {
    Commands commands;
    addLegalCommands(run, commands);
    Command best{};
    int bestWorth = INT_MIN;
    for (const Command command : commands) {
        if (const int worth = worthOf(run, command); worth > bestWorth) {
            bestWorth = worth;
            best = command;
        }
    }
    return best;
}

int GreedyPolicy::worthOf(const Run& run, Command command) const {
    switch (command.kind) {
    case Kind::Travel: return worthOfNode(run, run.map.nodes[command.index].type);
    case Kind::Take:
        return worthOfOffer(run, run.offers[command.index]) - run.priceOf(run.offers[command.index]) / 2;
    case Kind::UseTonic: return 2 * run.hp < run.maxHp ? INT_MAX - 1 : INT_MIN;
    case Kind::DropTonic: return INT_MIN;
    case Kind::Rest: return 3 * run.hp < 2 * run.maxHp ? INT_MAX : 1;
    case Kind::RemoveCard:
    case Kind::TransformCard:
        return 5 * kPoint - appraisal_.holding(run.deck[command.index]) -
               run.priceOf(command.favour().value()) / 2;
    case Kind::SellCard: return -appraisal_.holding(run.deck[command.index]) - 2 * kPoint;
    case Kind::CopyCard: return appraisal_.holding(run.deck[command.index]);
    case Kind::SpliceCard: {
        const auto splice = static_cast<Splice>(command.target);
        const Card card = run.deck[command.index];
        const int gain = appraisal_.splice(card.def, splice);
        return gain == 0 ? -1
                         : 2 * gain + std::max(appraisal_.holding(card), 0) / 8 -
                               run.priceOf(Favour::Splice, card, splice) / 2;
    }
    case Kind::Decide: return worthOfChoice(run, command.index);
    default: return 0;
    }
}

int GreedyPolicy::worthOfOffer(const Run& run, const Offer& offer) const {
    switch (offer.ware) {
    case Ware::Card:
        return appraisal_.holding({offer.id}) - kPoint -
               std::max(run.deck.size() - kGoodDeckSize, 0) * kPoint / 2;
    case Ware::Relic: return 10 * kPoint + appraisal_.relic(offer.id);
    case Ware::Tonic: return 2 * kPoint;
    default: return std::max(appraisal_.outside(run.content->quests[offer.id].reward, run), 1);
    }
}

int GreedyPolicy::worthOfChoice(const Run& run, int choice) const {
    std::int64_t sum = 0;
    std::int64_t weights = 0;
    for (const EventOutcome& outcome : run.content->events[run.event.value()].choices[choice].outcomes) {
        sum += std::int64_t{outcome.weight} * appraisal_.outside(outcome.effects, run);
        weights += outcome.weight;
    }
    return static_cast<int>(sum / std::max<std::int64_t>(weights, 1));
}

} // namespace es::spire
