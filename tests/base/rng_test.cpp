#include "base/rng.hpp"
#include "base/stats.hpp"
#include "base/text.hpp"
#include "support/fixtures.hpp"

using namespace es;

namespace {

constexpr int kSeeds = 10'000;
constexpr int kSides = 8;

/// Pearson's statistic for pairs of rolls against all 64 pairs being equally likely.
double chiSquareOfRolls(const std::function<std::pair<int, int>(std::uint64_t)>& rolls) {
    std::array<std::array<int, kSides>, kSides> seen{};
    for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
        const auto [a, b] = rolls(seed);
        ++seen[a][b];
    }
    const double expected = static_cast<double>(kSeeds) / (kSides * kSides);
    double sum = 0;
    for (const auto& row : seen) {
        for (const int count : row) {
            sum += (count - expected) * (count - expected) / expected;
        }
    }
    return sum;
}

/// The same for the first rolls of two streams.
double chiSquare(const std::function<std::pair<Rng, Rng>(std::uint64_t)>& streams) {
    return chiSquareOfRolls([&](std::uint64_t seed) {
        auto [a, b] = streams(seed);
        return std::pair(a.below(kSides), b.below(kSides));
    });
}

/// With 63 degrees of freedom, chance exceeds this once in 100,000.
constexpr double kCritical = 123;

std::vector<Rng> streamsOf(std::uint64_t seed) {
    const Rng root(seed);
    const Rng combat = root.fork("combat", 1);
    return {root,
            root.fork("realm", 0),
            root.fork("realm", 1),
            combat,
            root.fork("combat", 2),
            root.fork("reward", 1),
            root.fork("encounter", 1),
            root.fork("event", 1),
            root.fork("outcome", 1),
            root.fork("shop", 1),
            root.fork("treasure", 1),
            root.fork("policy"),
            combat.fork("shuffle"),
            combat.fork("enemies"),
            combat.fork("effects")};
}

} // namespace

class RngTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsOfOneThrowAreIndependent() {
        Rng rng(1);
        const double sum = chiSquareOfRolls([&](std::uint64_t) {
            Dice dice(rng);
            const int first = dice.below(kSides);
            dice.below(Dice::kMaxBound);
            dice.below(Dice::kMaxBound - 1);
            return std::pair(first, dice.below(kSides));
        });
        QCOMPARE_LT(sum, kCritical);
    }

    void aDrawAmongSomeIsEvenAndFindsTheFewest() {
        Rng rng(1);
        int firsts = 0;
        for (int i = 0; i < kSeeds; ++i) {
            const int index = rng.among(20, [](int each) { return each == 0 || each == 19; });
            QVERIFY(index == 0 || index == 19);
            firsts += index == 0 ? 1 : 0;
        }
        QCOMPARE_LT(std::abs(firsts - kSeeds / 2), 200);
        QCOMPARE(rng.among(20, [](int) { return false; }), -1);
        QCOMPARE(rng.among(0, [](int) { return true; }), -1);
    }

    void firstRollsOfAnyTwoStreamsAreIndependent() {
        const std::size_t count = streamsOf(0).size();
        for (std::size_t a = 0; a < count; ++a) {
            for (std::size_t b = a + 1; b < count; ++b) {
                QCOMPARE_LT(chiSquare([&](std::uint64_t seed) {
                                const auto streams = streamsOf(seed);
                                return std::pair(streams[a], streams[b]);
                            }),
                            kCritical);
            }
        }
    }

    void firstRollsOfNeighbouringSeedsAreIndependent() {
        for (std::size_t i = 0; i < streamsOf(0).size(); ++i) {
            QCOMPARE_LT(chiSquare([&](std::uint64_t seed) {
                            return std::pair(streamsOf(2 * seed)[i], streamsOf(2 * seed + 1)[i]);
                        }),
                        kCritical);
        }
    }

    void theCheckNoticesStreamsThatStartAlike() {
        QCOMPARE_GT(chiSquare([](std::uint64_t seed) { return std::pair(Rng(seed), Rng(seed)); }), kCritical);
    }

    void aStreamIsItsSeedAndItsCounter() {
        Rng used = Rng(7).fork("combat", 3);
        used.next();
        used.below(10);
        Rng restored = Rng(7).fork("combat", 3);
        QCOMPARE(restored.fork("shuffle").next(), used.fork("shuffle").next());
        restored.seek(used.position());
        QCOMPARE(restored.next(), used.next());
    }

    void weightedDrawsFollowTheirWeights() {
        constexpr std::array kWeights{1, 0, 3};
        std::array<int, 3> seen{};
        Rng rng(1);
        for (int i = 0; i < 40'000; ++i) {
            ++seen[rng.weighted(3, [&](int index) { return kWeights[index]; })];
        }
        QCOMPARE(seen[1], 0);
        QCOMPARE_LT(std::abs(seen[0] - 10'000), 350);
        QCOMPARE(rng.weighted(2, [](int) { return 0; }), -1);
    }

    void seedsAreWholeDecimalNumbers() {
        QCOMPARE(parseUnsigned("18446744073709551615"), std::optional(UINT64_MAX));
        QCOMPARE(parseUnsigned("010"), std::optional<std::uint64_t>(10));
        for (const char* bad : {"", "-1", "1.5", "12a", "18446744073709551616"}) {
            QVERIFY(!parseUnsigned(bad));
        }
    }

    void wilsonMatchesWorkedValues() {
        const Rate rate = wilson(81, 263);
        QCOMPARE_LT(std::abs(rate.low - 0.2553), 1e-4);
        QCOMPARE_LT(std::abs(rate.high - 0.3662), 1e-4);
        QCOMPARE(wilson(0, 20).low, 0.0);
        QCOMPARE_LT(std::abs(wilson(0, 20).high - 0.1611), 1e-4);
    }
};

QTEST_APPLESS_MAIN(RngTest)
#include "rng_test.moc"
