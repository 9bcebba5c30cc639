#include "spire/bots/autoplay.hpp"
#include "support/fixtures.hpp"

#include <fmt/core.h>

using namespace es;
using namespace es::spire;

namespace {

/// A run that looks the same to its player.
Run withOtherSecrets(Run run, std::uint64_t salt) {
    run.setup.seed += salt;
    for (Node& node : run.map.nodes) {
        if (!node.revealed && node.type != NodeType::Boss) {
            node.type = node.type == NodeType::Elite ? NodeType::Rest : NodeType::Elite;
        }
    }
    if (run.room == Room::Fight && !run.fight.choosing()) {
        run.fight.conceal(Rng(salt));
    }
    return run;
}

} // namespace

class BotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hiddenInformationChangesNoChoice() {
        for (const PolicyKind kind : every<PolicyKind>()) {
            const auto policy = makePolicy(kind, test::shippedGame(), 20);
            for (int pairing = 0; pairing < 25; pairing += 2) {
                Mind mind;
                Run run;
                start(run, test::shippedGame(), {7, pairing}, nullptr);
                for (std::uint64_t step = 1; step < 400 && run.outcome == Outcome::Open; ++step) {
                    // Every other step is planned afresh.
                    mind.plan.truncate(step % 2 == 0 ? 0 : mind.plan.size());
                    Mind same = mind;
                    const Command command = policy->choose(run, mind);
                    QVERIFY2(policy->choose(withOtherSecrets(run, step), same) == command,
                             fmt::format("{}, pair {}, step {}", termOf(kind).id, pairing, step).c_str());
                    QCOMPARE(apply(run, command, nullptr), Refusal::None);
                }
            }
        }
    }

    /// Searches reuse their copies, so nothing of an earlier fight may show through.
    void anAssignedFightPlaysAsACopyDoes() {
        const auto policy = makePolicy(PolicyKind::Greedy, test::shippedGame());
        Fight reused;
        Mind mind;
        for (int pairing = 0; pairing < 25; ++pairing) {
            Run run;
            start(run, test::shippedGame(), {3, pairing}, nullptr);
            for (; run.outcome == Outcome::Open; apply(run, policy->choose(run, mind), nullptr)) {
                if (run.room == Room::Fight) {
                    Fight copy = run.fight;
                    reused.assign(run.fight);
                    QCOMPARE(autoplay(reused, *policy, Rng()).fingerprint,
                             autoplay(copy, *policy, Rng()).fingerprint);
                }
            }
        }
    }

    /// The weights must suit more than the shipped game.
    void inTheSmallGameEachBotBeatsTheOneBefore() {
        int before = -1;
        for (const PolicyKind kind : {PolicyKind::Random, PolicyKind::Greedy, PolicyKind::Heuristic}) {
            const auto policy = makePolicy(kind, test::smallGame());
            int wins = 0;
            for (int seed = 0; seed < 300; ++seed) {
                Run run;
                start(run, test::smallGame(), {static_cast<std::uint64_t>(seed), seed % 3}, nullptr);
                wins += autoplay(run, *policy, Rng(seed)).outcome == Outcome::Victory ? 1 : 0;
            }
            QCOMPARE_GT(wins, before);
            before = wins + 30;
        }
    }
};

QTEST_APPLESS_MAIN(BotsTest)
#include "bots_test.moc"
