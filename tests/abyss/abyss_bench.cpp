// Times a crowded tick of the Abyss, and whole descents.
#include "abyss/bot/bot.hpp"
#include "support/arena.hpp"

#include <fmt/core.h>

#include <iostream>

using namespace es;
using namespace es::abyss;

namespace {

double millisecondsOf(const auto& work) {
    const auto started = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - started).count();
}

/// All in one lair and awake. Before each tick, the shots that have ended are replaced.
void timeCrowd(int ownPercent) {
    constexpr int kEnemies = 200;
    constexpr int kShots = 2'000;
    test::Arena arena("arcanist");
    Rng rng(1);
    const auto somewhere = [&] {
        const float x = real(rng.between(-300, 300));
        return Vec{x, real(rng.between(-190, 190))};
    };
    const Vec middle = arena.hero.at;
    arena.hero.hp = arena.hero.baseHp = 50'000'000;
    for (int i = 0; i < kEnemies; ++i) {
        const int kind = arena.content.biomeAt(1 + i % 12).dwellers.at(i / 12 % 3).kind;
        Enemy& enemy = arena.add(arena.content.kinds[kind].label.id, somewhere());
        enemy.hp = enemy.maxHp = 50'000'000;
    }
    std::vector<double> times;
    for (int tick = 0; tick < 3'000; ++tick) {
        while (arena.descent.shots.size() < kShots) {
            const Vec at = middle + somewhere();
            const bool own = rng.percent(ownPercent);
            arena.descent.shots.push({.kind = own ? ShotKind::Bolt : ShotKind::Hostile,
                                      .at = at,
                                      .way = unit(somewhere()),
                                      .speed = 200,
                                      .radius = 6,
                                      .damage = 5,
                                      .turn = !own && rng.percent(25) ? 1.9F : 0,
                                      .life = 200});
        }
        arena.events.clear();
        arena.descent.hitStop = 0;
        times.push_back(millisecondsOf([&] { arena.tick(); }));
    }
    std::ranges::sort(times);
    fmt::print("{} enemies and {} shots, {}% the hero's: a tick takes {:.3f} ms (median), {:.3f} (99%)\n",
               arena.descent.enemies.size(), kShots, ownPercent, times[times.size() / 2],
               times[times.size() * 99 / 100]);
}

void timeDescents() {
    const auto descent = std::make_unique<Descent>();
    double played = 0;
    const double taken = millisecondsOf([&] {
        for (int run = 0; run < 40; ++run) {
            start(*descent, test::shippedAbyss(), {1'000 + static_cast<std::uint64_t>(run), run % 4},
                  nullptr);
            autoplay(*descent, Skill::Heuristic, nullptr, [](const Events& /*events*/) {});
            played += secondsIn(descent->record.ticks);
        }
    });
    fmt::print("40 descents with their bot, on one thread: {:.0f} times real time\n", played * 1'000 / taken);
}

} // namespace

int main() try {
    for (const int ownPercent : {0, 50, 100}) {
        timeCrowd(ownPercent);
    }
    timeDescents();
    return 0;
} catch (const std::exception& error) {
    std::cerr << "abyss_bench: " << error.what() << '\n';
    return 1;
}
