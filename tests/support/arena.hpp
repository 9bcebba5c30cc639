// An empty hall of the Abyss, for testing one rule at a time.
#pragma once

#include "abyss/rules/world.hpp"

#include <functional>
#include <memory>

namespace es::test {

const abyss::Content& shippedAbyss();

/// It has the shipped content, without lucky criticals, orbs, XP, classes' gifts or the boons' own perks.
/// The hero stands in the middle and faces right.
struct Arena {
    explicit Arena(const std::string& classId = "vanguard");
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    [[nodiscard]] abyss::World world() { return {descent, &events}; }
    /// An awake enemy at this offset from the hero, which faces the hero. A "dummy" has 100,000 HP, no DEF
    /// and a radius of 10, and does nothing.
    abyss::Enemy& add(const std::string& kind, abyss::Vec offset, abyss::Affix affix = abyss::Affix::None);
    /// A boss in its own lair, in a phase from 0, with only its move of this kind.
    abyss::Enemy& addBoss(const std::string& id, int phase, std::optional<abyss::MoveKind> only,
                          abyss::Vec offset);
    /// That many boons of an archetype.
    void giveSet(const std::string& archetype, int count);

    void tick(int count = 1, const abyss::Input& input = {});
    /// The ticks that pass before `done`; it throws after a minute of them.
    int until(const std::function<bool()>& done, const abyss::Input& input = {});
    /// One tick with the attack down, and then its hit-stop.
    void attack();
    /// Waits for the attack to be ready.
    void rest();
    /// What a plain blow of 100 takes from it, with all that the blow sets off.
    int hit(abyss::Enemy& enemy, bool critical = false);

    [[nodiscard]] int count(abyss::Event::Kind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &abyss::Event::kind));
    }
    [[nodiscard]] static int lost(const abyss::Enemy& enemy) { return enemy.maxHp - enemy.hp; }

    abyss::Content content = shippedAbyss();
    std::unique_ptr<abyss::Descent> owned = std::make_unique<abyss::Descent>();
    abyss::Descent& descent = *owned;
    abyss::Hero& hero = descent.hero;
    abyss::Events events;
};

/// For lengths and angles.
inline bool about(float actual, double expected, double margin = 0.01) {
    return std::abs(actual - expected) <= margin;
}

} // namespace es::test
