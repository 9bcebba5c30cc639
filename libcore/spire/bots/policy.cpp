#include "spire/bots/policy.hpp"

#include "spire/bots/planning/heuristic.hpp"
#include "spire/bots/planning/mcts.hpp"

namespace es::spire {
namespace {

using Kind = Command::Kind;

constexpr int kAbilityPercent = 30;
constexpr int kTonicPercent = 5;

[[gnu::noinline]] Command anyPick(const Fight& fight, Rng& rng) {
    const auto places = fight.candidates();
    return Command::of(Kind::Choose, places[rng.below(places.size())]);
}

Command aimedAnywhere(const Fight& fight, Kind kind, int index, Dice dice) {
    return {kind, static_cast<std::int16_t>(index),
            static_cast<std::int16_t>(fight.randomEnemy(dice) - enemySeat(0))};
}

Command anyOf(Bits playable, const Fight& fight, Dice dice) {
    if (playable.bits == 0) {
        return {Kind::EndTurn};
    }
    const int card = playable.nth(dice.below(playable.count()));
    return aimedAnywhere(fight, Kind::PlayCard, card, dice);
}

/// An ability or a tonic, where the dice ask for one and there is one; otherwise a card.
[[gnu::noinline, gnu::flatten]] Command anyAction(const Fight& fight, Dice dice, bool ability, bool tonic) {
    std::uint32_t ready = 0;
    for (int i = 0; ability && i < fight.abilities.size(); ++i) {
        ready |=
            fight.ready(fight.abilities[i]) ? bit(fight.content->abilities[fight.abilities[i].def].kind) : 0;
    }
    if (ready != 0) {
        const int kind = Bits{ready}.nth(dice.below(Bits{ready}.count()));
        return aimedAnywhere(fight, Kind::UseAbility, kind, dice);
    }
    if (tonic) {
        const int place = dice.below(fight.kit.tonics.size());
        return aimedAnywhere(fight, Kind::UseTonic, place, dice);
    }
    return anyOf(fight.playableCards(), fight, dice);
}

class RandomPolicy final : public Policy {
public:
    [[nodiscard, gnu::flatten]] Command inFight(const Fight& fight, Mind& mind) const override {
        if (fight.choosing()) {
            return anyPick(fight, mind.rng);
        }
        Dice dice(mind.rng);
        const bool ability = !fight.abilities.empty() && dice.percent(kAbilityPercent);
        const bool tonic = !fight.kit.tonics.empty() && dice.percent(kTonicPercent);
        // The usual case calls nothing.
        const std::optional<Bits> playable = ability || tonic ? std::nullopt : fight.plainlyPlayable();
        return playable ? anyOf(*playable, fight, dice) : anyAction(fight, dice, ability, tonic);
    }

    /// First a kind of command, so that a long deck does not make deck changes likelier, then one of it.
    [[nodiscard]] Command betweenFights(const Run& run, Mind& mind) const override {
        Commands commands;
        addRoomCommands(run, commands);
        const int count = commands.size();
        if (run.room == Room::Map && commands[0].kind == Kind::Travel) {
            return commands[mind.rng.below(count)];
        }
        FixedVector<int, ordinal(Kind::Abandon) + 2> firsts;
        for (int i = 0; i < count; ++i) {
            if (i == 0 || commands[i].kind != commands[i - 1].kind) {
                firsts.push(i);
            }
        }
        const int kinds = firsts.size();
        firsts.push(count);
        FixedVector<Favour, kCount<Favour>> favours;
        for (int i = 0; run.room != Room::Map && i < kCount<Favour>; ++i) {
            if (run.favours[i] > 0) {
                favours.push(static_cast<Favour>(i));
            }
        }
        for (;;) {
            const int kind = mind.rng.below(kinds + favours.size());
            if (kind < kinds) {
                return commands[mind.rng.between(firsts[kind], firsts[kind + 1] - 1)];
            }
            // The deck is only gone through for the kind that was drawn.
            addDeckCommands(run, favours.take(kind - kinds), commands);
            if (commands.size() > count) {
                return commands[mind.rng.between(count, commands.size() - 1)];
            }
        }
    }
};

} // namespace

std::unique_ptr<Policy> makePolicy(PolicyKind kind, const Content& content, int budget) {
    switch (kind) {
    case PolicyKind::Greedy: return std::make_unique<GreedyPolicy>(content);
    case PolicyKind::Heuristic: return std::make_unique<HeuristicPolicy>(content);
    case PolicyKind::Mcts: return std::make_unique<MctsPolicy>(content, budget);
    default: return std::make_unique<RandomPolicy>();
    }
}

} // namespace es::spire
