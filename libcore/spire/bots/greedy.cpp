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
constexpr int kGoodDeckSize = 16;

/// What the bot reads off the board once for each decision.
struct Situation {
    Seat focus = kPlayer; ///< The enemy nearest to death.
    int exposed = 0;      ///< Incoming damage that block does not cover yet.
    int keepable = 0;     ///< Further block that would last into the next turn.
};

/// The enemies' intents are read only when there is block to weigh against them.
Situation survey(const Fight& fight, bool blocks) {
    Situation situation;
    int least = INT_MAX;
    for (std::uint32_t seats = fight.livingEnemies; seats != 0; seats &= seats - 1) {
        const Seat seat = std::countr_zero(seats);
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

int worthOfStrike(const Fight& fight, const Action& action, const Effect& effect, Seat seat) {
    const Fighter& enemy = fight.fighters[seat];
    const std::int64_t dealt =
        std::int64_t{hitDamage(fight, action, seat, evaluate(effect.amount, fight, action, seat))} *
        std::max(evaluate(effect.second, fight, action, seat), 0);
    const int needed = enemy.hp + enemy.block;
    if (dealt < needed) {
        return static_cast<int>(dealt) * kPoint;
    }
    return needed * kPoint + (std::has_single_bit(fight.livingEnemies) ? 100 : 1) * kKillBonus;
}

/// The worth of a card's damage and block right now.
int worthNow(const Fight& fight, const Situation& situation, Card card) {
    const Action action{.chosen = situation.focus, .direct = true, .card = card};
    int worth = 0;
    for (const Effect& effect : fight.defOf(card).effects) {
        const Role role = effect.verb->role;
        if (role > Role::Block || !holds(effect.when, fight, action, situation.focus)) {
            continue;
        }
        const bool onSelf = effect.target == Target::Self || effect.target == Target::Player;
        if (role == Role::Block && onSelf) {
            const int block =
                blockGranted(fight, action, kPlayer, evaluate(effect.amount, fight, action, kPlayer));
            const int useful = std::min(block, situation.exposed);
            worth += useful * kBlockNeeded + std::min(block - useful, situation.keepable) * kBlockKept + 1;
        } else if (role == Role::Damage && !onSelf) {
            std::uint32_t seats =
                effect.target == Target::AllEnemies ? fight.livingEnemies : 1U << situation.focus;
            for (; seats != 0; seats &= seats - 1) {
                worth += worthOfStrike(fight, action, effect, std::countr_zero(seats));
            }
        }
    }
    return worth;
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
    bool playable = false;
    bool blocks = false;
    for (const Card card : hand) {
        if (fight.affordable(card)) {
            playable = true;
            blocks = blocks || appraisal_.blocks(card.def);
        }
    }
    if (!playable) {
        return {Kind::EndTurn};
    }
    const Situation situation = survey(fight, blocks);
    Command best{Kind::EndTurn};
    int bestScore = 0;
    for (int i = 0; i < hand.size(); ++i) {
        // A second copy of the best card so far cannot beat it.
        if (!fight.worthTrying(i) || (bestScore > 0 && hand[i] == hand[best.index])) {
            continue;
        }
        // Worth for each Energy, with a free card priced at a third.
        const int worth =
            kUtilityWeight * appraisal_.utility(hand[i].def) + worthNow(fight, situation, hand[i]);
        const int score = worth * 9 / std::max(3 * fight.defOf(hand[i]).cost, 1);
        if (score > bestScore) {
            bestScore = score;
            best = Command::of(Kind::PlayCard, i, situation.focus - enemySeat(0));
        }
    }
    return best;
}

Command GreedyPolicy::pickCard(const Fight& fight) const {
    const int sign = fight.choice.to == Pile::Hand ? 1 : -1;
    const auto score = [&](int i) { return sign * appraisal_.holding(fight.piles.at(fight.choice.from, i)); };
    int best = 0;
    for (int i = 1; i < fight.piles.size(fight.choice.from); ++i) {
        best = score(i) > score(best) ? i : best;
    }
    return Command::of(Kind::Choose, best);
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

/// Leaving is worth 0, so nothing is bought or taken for less.
int GreedyPolicy::worthOf(const Run& run, Command command) const {
    switch (command.kind) {
    case Kind::Travel: return worthOfNode(run, run.map.nodes[command.index].type);
    case Kind::Take: {
        const Offer& offer = run.offers[command.index];
        const int crowding = std::max(run.deck.size() - kGoodDeckSize, 0) * kPoint / 2;
        const int worth = offer.relic ? 10 * kPoint + appraisal_.relic(offer.id)
                                      : appraisal_.holding({offer.id, 0}) - kPoint - crowding;
        return worth - offer.price / 2;
    }
    case Kind::Rest: return 3 * run.hp < 2 * run.maxHp ? INT_MAX : 1;
    case Kind::RemoveCard:
        return 5 * kPoint - appraisal_.holding(run.deck[command.index]) - run.removalPrice() / 2;
    case Kind::SpliceCard: {
        const auto splice = static_cast<Splice>(command.target);
        const Card card = run.deck[command.index];
        const int gain = appraisal_.splice(card.def, splice);
        return gain == 0 ? -1
                         : 2 * gain + std::max(appraisal_.holding(card), 0) / 8 - run.splicePrice(splice) / 2;
    }
    case Kind::Decide: return worthOfChoice(run, command.index);
    default: return 0;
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
