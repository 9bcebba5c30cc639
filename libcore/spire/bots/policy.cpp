#include "spire/bots/policy.hpp"

#include "spire/bots/greedy.hpp"

namespace es::spire {
namespace {

using Kind = Command::Kind;

class RandomPolicy final : public Policy {
public:
    [[nodiscard, gnu::flatten]] Command inFight(const Fight& fight, Rng& rng) const override {
        if (fight.choosing()) {
            return Command::of(Kind::Choose, rng.below(fight.piles.size(fight.choice.from)));
        }
        std::array<std::int16_t, kMaxHand> playable; // Filled below, as far as `count`.
        int count = 0;
        // Two loops, so that the usual one carries no test for cancelled plays.
        const auto gather = [&](auto open) {
            for (int i = 0; i < fight.piles.hand.size(); ++i) {
                playable[count] = static_cast<std::int16_t>(i);
                count += open(i) ? 1 : 0;
            }
        };
        if (fight.cancelledPlays == 0) [[likely]] {
            gather([&](int i) { return fight.affordable(fight.piles.hand[i]); });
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

std::unique_ptr<Policy> makePolicy(PolicyKind kind, const Content& content) {
    if (kind == PolicyKind::Greedy) {
        return std::make_unique<GreedyPolicy>(content);
    }
    return std::make_unique<RandomPolicy>();
}

} // namespace es::spire
