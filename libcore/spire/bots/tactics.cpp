#include "spire/bots/tactics.hpp"

#include "spire/combat/action.hpp"
#include "spire/combat/intent.hpp"
#include "spire/effects/verb.hpp"

#include <climits>

namespace es::spire {
namespace {

using Kind = Command::Kind;
using Gist = Tactics::Gist;

// HP lost outlasts the fight, so block that stops damage is worth far more than damage dealt.
constexpr int kBlockNeeded = 35;
constexpr int kBlockKept = 9;
/// In percent: statuses, draws and Energy serve both attack and defence.
constexpr int kUtilityShare = 164;
constexpr int kKillBonus = 189;
constexpr int kDebt = 10;
/// An enemy with less HP than this is finished without it.
constexpr int kWorthAnUltimate = 45;

bool spreads(const Effect& effect) {
    return effect.target == Target::AllEnemies || effect.target == Target::OtherEnemies;
}

Gist gistOf(const Playable& def, int utility) {
    Gist gist{.utility = static_cast<int>(std::int64_t{utility} * kUtilityShare / 100), .cost = def.cost};
    gist.onlyPicks = def.effects.size() == 1 && def.effects.front().verb->picking != nullptr;
    for (const Effect& effect : def.effects) {
        const Role role = effect.verb->role;
        const bool fixed = !effect.when.applies && effect.amount.of == nullptr && effect.second.of == nullptr;
        if (role == Role::Block && effect.onOwnSide()) {
            gist.varies = gist.varies || !fixed || gist.blocks;
            gist.blocks = true;
            gist.block = effect.amount.plus;
        } else if (role == Role::Damage && !effect.onOwnSide()) {
            gist.varies = gist.varies || !fixed || gist.hits > 0 || effect.target == Target::OtherEnemies;
            gist.damage = effect.amount.plus;
            gist.hits = effect.second.plus;
            gist.spreads = spreads(effect);
        } else if (effect.onOwnSide() &&
                   (role == Role::Damage || (role == Role::Wound && effect.verb->id != "LOSE_BLOCK"))) {
            gist.hpPrice += effect.amount.plus;
        }
    }
    return gist;
}

/// What is paid or picked is not known before the play, so the bot guesses it.
int expected(const Amount& amount, const Fight& fight, const Action& action, Seat target) {
    if (amount.of != nullptr && (amount.of->id == "x" || amount.of->id == "picked")) {
        return scaled(amount, amount.of->id == "x" ? std::max(fight.energy, 0) : amount.of->typical);
    }
    return evaluate(amount, fight, action, target);
}

/// Worth for each Energy, with something free priced at a third.
int scoreOf(int worth, int cost) {
    return cost == 0 ? 9 * worth : 3 * worth / cost;
}

/// Whether its effects would take the hero's last HP, or pick from nothing.
bool backfires(const Fight& fight, const Playable& def, const Gist& gist, int hpPrice) {
    return gist.hpPrice + hpPrice >= fight.player().hp ||
           (gist.onlyPicks && fight.candidates(def.effects.front(), 0, 1).empty());
}

} // namespace

struct Tactics::Best {
    Kind kind = Kind::EndTurn;
    int index = 0;
    int score = 0;
};

/// What the bot reads off the board once for each decision.
struct Tactics::Situation {
    explicit Situation(const Fight& board)
        : fight(board), action{.chosen = std::countr_zero(board.livingEnemies), .direct = true} {
        Seat& focus = action.chosen;
        const auto left = [&](Seat seat) { return fight.fighters[seat].hp + fight.fighters[seat].block; };
        for (const Seat seat : Seats{fight.livingEnemies & (fight.livingEnemies - 1)}) {
            focus = left(seat) < left(focus) ? seat : focus;
        }
    }

    /// Incoming damage that block does not cover yet; below 0, the block to spare. The enemies' intents are
    /// read only once there is something to weigh against them.
    int uncovered() {
        if (uncovered_ == INT_MIN) {
            uncovered_ = incomingDamage(fight) - fight.player().block;
        }
        return uncovered_;
    }

    int worthOfBlock(int base) {
        const int block = blockGranted(fight, action, kPlayer, base);
        const int spare = block - uncovered();
        if (spare <= 0) {
            return block * kBlockNeeded + 1;
        }
        const int useful = std::max(block - spare, 0);
        const int keepable = std::max(fight.player().traits[Stat::BlockKept] + std::min(block - spare, 0), 0);
        return useful * kBlockNeeded + std::min(block - useful, keepable) * kBlockKept + 1;
    }

    [[nodiscard]] int worthOfStrike(Seat seat, int base, int hits) const {
        const std::int64_t dealt = std::int64_t{hitDamage(fight, action, seat, base)} * hits;
        const int needed = fight.fighters[seat].hp + fight.fighters[seat].block;
        if (dealt < needed) {
            return static_cast<int>(dealt) * kPoint;
        }
        return needed * kPoint + (fight.livingEnemies == 1U << seat ? 100 : 1) * kKillBonus;
    }

    [[gnu::noinline, gnu::flatten]] int worthOfEffects(const Effects& effects) {
        int worth = 0;
        for (const Effect& effect : effects) {
            const Role role = effect.verb->role;
            if (role > Role::Block || !holds(effect.when, fight, action, action.chosen)) {
                continue;
            }
            if (role == Role::Block && effect.onOwnSide()) {
                worth += worthOfBlock(expected(effect.amount, fight, action, kPlayer));
            } else if (role == Role::Damage && !effect.onOwnSide()) {
                const std::uint32_t spared = effect.target == Target::OtherEnemies ? 1U << action.chosen : 0;
                for (const Seat seat :
                     Seats{spreads(effect) ? fight.livingEnemies & ~spared : 1U << action.chosen}) {
                    worth += worthOfStrike(seat, expected(effect.amount, fight, action, seat),
                                           std::max(expected(effect.second, fight, action, seat), 0));
                }
            }
        }
        return worth;
    }

    /// Of playing it now, apart from its cost.
    int worthOf(const Playable& def, const Gist& gist) {
        if (gist.varies) {
            return gist.utility + worthOfEffects(def.effects);
        }
        int worth = gist.utility + (gist.blocks ? worthOfBlock(gist.block) : 0);
        if (gist.hits > 0) {
            worth += worthOfStrike(action.chosen, gist.damage, gist.hits);
            for (const Seat seat : Seats{gist.spreads ? fight.livingEnemies & ~(1U << action.chosen) : 0}) {
                worth += worthOfStrike(seat, gist.damage, gist.hits);
            }
        }
        return worth;
    }

    const Fight& fight;
    /// Of what is being weighed. It is aimed at the enemy nearest to death.
    Action action;

private:
    int uncovered_ = INT_MIN;
};

Tactics::Tactics(const Content& content, const Appraisal& appraisal) : appraisal_(appraisal) {
    const auto sumUp = [&](const auto& defs, std::vector<Gist>& gists,
                           int (Appraisal::*utility)(Index) const) {
        for (const Playable& def : defs) {
            gists.push_back(gistOf(def, (appraisal.*utility)(static_cast<Index>(gists.size()))));
        }
    };
    sumUp(content.cards, cards_, &Appraisal::utility);
    sumUp(content.abilities, abilities_, &Appraisal::abilityUtility);
    sumUp(content.tonics, tonics_, &Appraisal::tonicUtility);
}

[[gnu::flatten]] Command Tactics::choose(const Fight& fight) const {
    if (fight.choosing()) {
        return pick(fight);
    }
    Situation situation(fight);
    Best best;
    const Card* const hand = fight.piles.hand.begin();
    std::uint64_t seen = 0;
    for (const int i : fight.playableCards()) {
        const Card& card = hand[i];
        // A second copy cannot beat the first. The bits spare most cards the search for one.
        const std::uint64_t own = std::uint64_t{1} << (card.def % 64);
        if ((std::exchange(seen, seen | own) & own) != 0 && fight.cancelledPlays == 0 &&
            std::ranges::find(hand, &card, card) != &card) {
            continue;
        }
        const CardDef& def = fight.defOf(card);
        const Gist& gist = cards_[card.def];
        situation.action.card = card;
        int worth = situation.worthOf(def, gist);
        int cost = gist.cost;
        if (!fight.costsPlainly(card, def)) {
            cost = fight.costOf(card);
            // Borrowed Energy is missed next turn.
            worth -= std::max(cost - std::max(fight.energy, 0), 0) * kDebt;
            cost = def.xCost && cost == 0 ? kMaxNumber : cost;
        }
        if (const int score = scoreOf(worth, cost);
            score > best.score &&
            !backfires(fight, def, gist, card.has(Mark::Anomaly) ? fight.content->params.anomalyHp : 0)) {
            best = {Kind::PlayCard, i, score};
        }
    }
    if (!fight.abilities.empty() || !fight.kit.tonics.empty()) {
        weighOthers(fight, situation, best);
    }
    return {
        best.kind, static_cast<std::int16_t>(best.index),
        static_cast<std::int16_t>(best.kind == Kind::EndTurn ? 0 : situation.action.chosen - enemySeat(0))};
}

void Tactics::weighOthers(const Fight& fight, Situation& situation, Best& best) const {
    situation.action.direct = false;
    const auto weigh = [&](Kind kind, int index, const Playable& def, const Gist& gist) {
        const int score = scoreOf(situation.worthOf(def, gist), gist.cost);
        // More than the point that any block scores, so that nothing is spent for nothing.
        if (score > std::max(best.score, scoreOf(kPoint, 0)) && !backfires(fight, def, gist, 0)) {
            best = {kind, index, score};
        }
    };
    // Tonics and the ultimate last from fight to fight, so they wait for one that is worth them.
    const auto pressed = [&] {
        return fight.around.tier >= Tier::Elite || 2 * situation.uncovered() >= fight.player().hp;
    };
    for (const Ability& ability : fight.abilities) {
        if (const AbilityDef& def = fight.content->abilities[ability.def];
            fight.ready(ability) &&
            (def.charge == 0 || fight.fighters[fight.sturdiest(fight.livingEnemies)].hp >= kWorthAnUltimate ||
             pressed())) {
            weigh(Kind::UseAbility, ordinal(def.kind), def, abilities_[ability.def]);
        }
    }
    // Tonics are weighed as a turn begins, and again once there is nothing else to do.
    const auto& tonics = fight.kit.tonics;
    if (!tonics.empty() && (fight.cardsPlayed == 0 || best.score == 0) &&
        (tonics.size() >= fight.content->params.tonicSlots || pressed())) {
        for (int i = 0; i < tonics.size(); ++i) {
            weigh(Kind::UseTonic, i, fight.content->tonics[tonics[i]], tonics_[tonics[i]]);
        }
    }
}

[[gnu::noinline]] Command Tactics::pick(const Fight& fight) const {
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

} // namespace es::spire
