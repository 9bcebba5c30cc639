#include "services/modes.hpp"
#include "spire/bots/autoplay.hpp"
#include "spire/compile/compile.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::spire;

namespace {
thread_local int allocations = 0;
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

class AllocationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wholeRunsNeverTouchTheHeap() {
        const auto content = compile(services::shippedContent());
        QCOMPARE_GT(allocations, 0);
        // The tree of mcts is on the heap.
        for (const PolicyKind kind : {PolicyKind::Random, PolicyKind::Greedy, PolicyKind::Heuristic}) {
            const auto policy = makePolicy(kind, *content);
            const int before = allocations;
            int decisions = 0;
            Run run;
            for (std::uint64_t seed = 0; seed < 200; ++seed) {
                start(run, *content, {seed, static_cast<int>(seed % 25), static_cast<int>(seed % 3)},
                      nullptr);
                decisions += autoplay(run, *policy, Rng(seed)).decisions;
            }
            QCOMPARE(allocations - before, 0);
            QCOMPARE_GT(decisions, 10'000);
        }
    }
};

QTEST_APPLESS_MAIN(AllocationTest)
#include "allocation_test.moc"
