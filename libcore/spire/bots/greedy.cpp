#include "spire/bots/greedy.hpp"

#include <climits>

namespace es::spire {
namespace {

using Kind = Command::Kind;

constexpr int kGoodDeckSize = 14;
constexpr int kCardBar = 25;
/// In percent of full HP.
constexpr int kRestUnder = 80;
constexpr int kAnyRelic = 146;
constexpr int kAnyTonic = 26;
/// Of a smaller deck, apart from the card that goes.
constexpr int kThinning = 41;
/// In percent of what a splice adds to one play.
constexpr int kSpliceShare = 107;
/// The worth of 100 gold.
constexpr int kPurse = 49;
// Of a node, at full HP and at none.
constexpr int kRestWhenWell = 43;
constexpr int kRestWhenSpent = 115;
constexpr int kEliteWhenWell = 106;
constexpr int kEliteWhenSpent = -67;
constexpr int kFightWhenWell = 15;
constexpr int kFightWhenSpent = -2;
constexpr int kEventNode = 51;
constexpr int kAnchorNode = 38;
constexpr int kTreasureNode = 140;
constexpr int kBestShop = 96;

int worthOfGold(int gold) {
    return gold * kPurse / 100;
}

int worthOfNode(const Run& run, NodeType type) {
    const auto byHealth = [&](int well, int spent) { return spent + (well - spent) * run.hp / run.maxHp; };
    switch (type) {
    case NodeType::Treasure: return kTreasureNode;
    case NodeType::Rest: return byHealth(kRestWhenWell, kRestWhenSpent);
    case NodeType::Shop: return std::min(run.gold / 3, kBestShop);
    case NodeType::Elite: return byHealth(kEliteWhenWell, kEliteWhenSpent);
    case NodeType::Event: return kEventNode;
    case NodeType::Anchor: return kAnchorNode;
    default: return byHealth(kFightWhenWell, kFightWhenSpent);
    }
}

} // namespace

[[gnu::flatten]] Command GreedyPolicy::betweenFights(const Run& run, Mind& /*mind*/) const {
    Commands commands;
    addRoomCommands(run, commands);
    Option best{{}, INT_MIN};
    for (const Command command : commands) {
        if (const int worth = worthOf(run, command); worth > best.worth) {
            best = {command, worth};
        }
    }
    weighDeckChanges(run, best);
    return best.command;
}

void GreedyPolicy::weighDeckChanges(const Run& run, Option& best) const {
    if (run.favours == decltype(run.favours){} || run.deck.empty()) {
        return;
    }
    const auto open = [&](Favour favour, Splice splice = {}) {
        return run.favours[ordinal(favour)] > 0 && run.gold >= run.priceOf(favour, run.deck[0], splice);
    };
    const auto weigh = [&](Favour favour, Splice splice, auto worthOfCard) {
        if (!open(favour, splice)) {
            return;
        }
        const int price = favour == Favour::Sell ? 0 : worthOfGold(run.priceOf(favour, {}, splice));
        for (int i = 0; i < run.deck.size(); ++i) {
            if (const int worth = worthOfCard(run.deck[i]) - price;
                worth > best.worth && check(run, Command::of(favour, i, ordinal(splice))) == Refusal::None) {
                best = {Command::of(favour, i, ordinal(splice)), worth};
            }
        }
    };
    for (const Favour favour : {Favour::Remove, Favour::Transform}) {
        weigh(favour, {}, [&](Card card) { return kThinning - appraisal_.holding(card); });
    }
    for (const Splice splice : {Splice::Damage, Splice::Block}) {
        weigh(Favour::Splice, splice, [&](Card card) {
            const int gain = card.has(splice) ? 0 : appraisal_.splice(card.def, splice);
            return gain == 0 ? -1
                             : std::min(gain, kMaxGold) * kSpliceShare / 100 +
                                   std::max(appraisal_.holding(card), 0) / 8;
        });
    }
    weigh(Favour::Copy, {}, [&](Card card) { return appraisal_.holding(card); });
    // Selling waits until nothing else is worth doing.
    if (best.worth <= 0) {
        weigh(Favour::Sell, {}, [&](Card card) { return -appraisal_.holding(card) - 2 * kPoint; });
    }
}

int GreedyPolicy::worthOf(const Run& run, Command command) const {
    switch (command.kind) {
    case Kind::Travel: return worthOfNode(run, run.map.nodes[command.index].type);
    case Kind::Take:
        return worthOfOffer(run, run.offers[command.index]) -
               worthOfGold(run.priceOf(run.offers[command.index]));
    case Kind::UseTonic: return 2 * run.hp < run.maxHp ? INT_MAX - 1 : INT_MIN;

    case Kind::Rest: return 100 * run.hp < kRestUnder * run.maxHp ? INT_MAX : 1;
    case Kind::Decide: return worthOfChoice(run, command.index);
    default: return 0;
    }
}

int GreedyPolicy::worthOfOffer(const Run& run, const Offer& offer) const {
    switch (offer.ware) {
    case Ware::Card:
        return appraisal_.holding({offer.id}) - kCardBar -
               std::max(run.deck.size() - kGoodDeckSize, 0) * kPoint / 2;
    case Ware::Relic: return kAnyRelic + appraisal_.relic(offer.id);
    case Ware::Tonic: return kAnyTonic;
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
