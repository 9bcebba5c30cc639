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

/// At times an ability that is ready, or a tonic.
[[gnu::noinline]] std::optional<Command> anyOther(const Fight& fight, Rng& rng) {
    FixedVector<int, kCount<AbilityKind>> ready;
    for (const Ability& ability : fight.abilities) {
        if (fight.obstacle(ability) == Refusal::None) {
            ready.push(ordinal(fight.content->abilities[ability.def].kind));
        }
    }
    const bool ability = !ready.empty() && rng.percent(kAbilityPercent);
    if (!ability && (fight.kit.tonics.empty() || !rng.percent(kTonicPercent))) {
        return std::nullopt;
    }
    const int index = ability ? ready[rng.below(ready.size())] : rng.below(fight.kit.tonics.size());
    return Command::of(ability ? Kind::UseAbility : Kind::UseTonic, index,
                       fight.randomEnemy(rng) - enemySeat(0));
}

class RandomPolicy final : public Policy {
public:
    [[nodiscard, gnu::flatten]] Command inFight(const Fight& fight, Rng& rng) const override {
        if (fight.choosing()) {
            return anyPick(fight, rng);
        }
        if (fight.abilities.size() + fight.kit.tonics.size() > 0) {
            if (const std::optional<Command> command = anyOther(fight, rng)) {
                return *command;
            }
        }
        std::array<std::int16_t, kMaxHand> playable; // Filled below, as far as `count`.
        int count = 0;
        // Two loops, so that the usual one tests for neither cancelled plays nor special costs.
        const auto gather = [&](auto open) {
            for (int i = 0; i < fight.piles.hand.size(); ++i) {
                playable[count] = static_cast<std::int16_t>(i);
                count += open(i) ? 1 : 0;
            }
        };
        if (fight.cancelledPlays == 0 && !fight.needs(Extra::Costs)) [[likely]] {
            gather([&](int i) { return fight.energy >= fight.defOf(fight.piles.hand[i]).energyNeeded; });
        } else {
            gather([&](int i) { return fight.worthTrying(i); });
        }
        if (count == 0) {
            return {Kind::EndTurn};
        }
        const std::int16_t card = playable[rng.below(count)];
        return {Kind::PlayCard, card, static_cast<std::int16_t>(fight.randomEnemy(rng) - enemySeat(0))};
    }

    /// First a kind of command, so that a long deck does not make deck changes likelier, then one of it.
    [[nodiscard]] Command betweenFights(const Run& run, Rng& rng) const override {
        Commands commands;
        addLegalCommands(run, commands);
        commands.truncate(static_cast<int>(
            std::ranges::remove(commands, Kind::DropTonic, &Command::kind).begin() - commands.begin()));
        FixedVector<int, ordinal(Kind::Abandon) + 2> firsts;
        for (int i = 0; i < commands.size(); ++i) {
            if (i == 0 || commands[i].kind != commands[i - 1].kind) {
                firsts.push(i);
            }
        }
        const int kind = rng.below(firsts.size());
        firsts.push(commands.size());
        return commands[rng.between(firsts[kind], firsts[kind + 1] - 1)];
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
