#include "descent/pad.hpp"

#include "abyss/rules/figures.hpp"

#include <ranges>

namespace es::game {
namespace {

using abyss::Vec;

constexpr auto kAimingKeys =
    std::to_array<int>({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_J, Qt::Key_L});

/// With their codes in X11 and Wayland. The first four move.
constexpr auto kLetters = std::to_array<std::pair<quint32, int>>({{25, Qt::Key_W},
                                                                  {38, Qt::Key_A},
                                                                  {39, Qt::Key_S},
                                                                  {40, Qt::Key_D},
                                                                  {26, Qt::Key_E},
                                                                  {44, Qt::Key_J},
                                                                  {45, Qt::Key_K},
                                                                  {46, Qt::Key_L}});

/// Keys aim roughly, so they take the nearest enemy in sight that is about `way`; with no way, any.
Vec assisted(const abyss::Descent& descent, Vec way, Vec otherwise) {
    constexpr float kFar = 200;
    const Vec hero = descent.hero.at;
    Vec best = (way == Vec() ? otherwise : way) * kFar;
    float nearest = std::max(reachOf(descent), kFar) + 30;
    for (const abyss::Enemy& enemy : descent.enemies) {
        if (within(enemy.at, hero, nearest) && (way == Vec() || dot(unit(enemy.at - hero), way) > 0.8F) &&
            descent.floor.sees(hero, enemy.at)) {
            best = enemy.at - hero;
            nearest = length(best);
            // A blink should end behind it, and not inside it.
            best = unit(best) * (nearest + enemy.radius + 2 * abyss::kHeroRadius);
        }
    }
    return best;
}

} // namespace

int Pad::keyOf(const QKeyEvent& event) {
#ifdef Q_OS_LINUX
    for (const auto& [code, key] : kLetters) {
        if (event.nativeScanCode() == code) {
            return key;
        }
    }
#endif
    return event.key();
}

bool Pad::uses(int control) {
    return std::ranges::contains(kLetters | std::views::values, control);
}

bool Pad::moves(int control) {
    return std::ranges::contains(kLetters | std::views::values | std::views::take(4), control);
}

void Pad::press(int control) {
    down_.insert(control);
    tapped_.insert(control);
    pointing_ = control == Qt::LeftButton || (pointing_ && !std::ranges::contains(kAimingKeys, control));
}

void Pad::clear(bool held) {
    tapped_.clear();
    if (held) {
        down_.clear();
    }
}

abyss::Input Pad::take(const abyss::Descent& descent, Vec pointer) {
    const auto any = [&](std::initializer_list<int> controls) {
        return std::ranges::any_of(
            controls, [&](int control) { return down_.contains(control) || tapped_.contains(control); });
    };
    const auto stick = [&](int left, int right, int up, int down) {
        const auto axis = [&](int less, int more) {
            return (any({more}) ? 1.F : 0.F) - (any({less}) ? 1.F : 0.F);
        };
        return unit(Vec{axis(left, right), axis(up, down)}, {});
    };
    const Vec move = stick(Qt::Key_A, Qt::Key_D, Qt::Key_W, Qt::Key_S);
    const Vec arrows = stick(Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down);
    abyss::Input input{.attack = any({Qt::LeftButton, Qt::Key_J}) || arrows != Vec(),
                       .dodge = any({Qt::Key_Space, Qt::RightButton, Qt::Key_K}),
                       .ability = any({Qt::Key_E, Qt::Key_L})};
    input.setMove(move);
    // An attack that waits, or is let go, keeps the arrows' last direction.
    const bool lingering = descent.last.attack || descent.hero.timers[abyss::Timer::QueuedAttack] > 0;
    const Vec meant = lingering && !any({Qt::Key_J}) && arrows == Vec() ? descent.hero.facing : arrows;
    input.setAim(pointing_ ? pointer : assisted(descent, meant, unit(move, descent.hero.facing)));
    tapped_.clear();
    return input;
}

} // namespace es::game
