// The rules, at work on one descent. Outside them, only tests use this, to set a scene.
#pragma once

#include "abyss/rules/crowd.hpp"
#include "abyss/rules/figures.hpp"

namespace es::abyss {

/// A hit of the hero's own attack or ability, which is what sets boons off.
struct Blow {
    float damage = 0;
    Vec way;
    float knockback = 0;
    int stun = 0;
    Element element = Element::Steel;
    bool critical = false;
    bool leads = false; ///< The first hit of its attack.
    bool finisher = false;
    bool startles = false; ///< From afar, or opening a combo: a blinker blinks.
    bool interrupts = false;
};

/// What is coming at the hero.
struct Harm {
    float damage = 0;
    int source = kNone;
    Vec knock;
    bool poisons = false;
};

class World {
public:
    World(Descent& descent, Events* events)
        : descent_(descent), hero_(descent.hero), floor_(descent.floor), content_(*descent.content),
          params_(content_.params), class_(descent.heroClass()), events_(events) {}

    // descent.cpp
    void tick(const Input& input);
    void end(Outcome outcome);

    // floors.cpp
    void enter(int depth, bool lair);
    /// Null if there is no room for it.
    Enemy* spawn(int kind, Vec at, Affix affix = Affix::None);

    // growth.cpp
    void gainXp(int amount);
    void takeOffer(int place);
    void gainBoon(int boon);

    // blows.cpp
    void strike(Enemy& enemy, const Blow& blow);

    // elements.cpp
    void ignite(Enemy& enemy);
    void chill(Enemy& enemy);
    void freeze(Enemy& enemy);
    void poison(Enemy& enemy);
    void shock(Enemy& enemy, float damage);

    // wounds.cpp
    /// False if the hero cannot be hit now.
    bool harm(const Harm& harm);

private:
    void emit(Event event) {
        if (events_ != nullptr) {
            event.depth = descent_.depth;
            events_->push_back(event);
        }
    }
    void emitAt(Event::Kind kind, Vec at, int amount = 0, int index = 0) {
        emit({kind, {.at = at}, Element::Steel, amount, index});
    }
    void perform(Feat feat, Vec at) { emitAt(Event::Kind::Performed, at, 0, std::to_underlying(feat)); }
    void shake(int pixels) { emitAt(Event::Kind::Shaken, hero_.at, pixels); }
    void stopFor(int ticks) { descent_.hitStop = std::max(descent_.hitStop, ticks); }
    [[nodiscard]] int stat(Stat which) const { return hero_.stats[which]; }
    /// A stat's percentage of ATK.
    [[nodiscard]] float power(Stat which) const { return attackOf(descent_) * share(stat(which)); }
    bool rolls(Stat which) { return stat(which) > 0 && descent_.chance.percent(stat(which)); }
    float random(float low, float high) {
        return low + (high - low) * real(descent_.chance.below(10'001)) / 10'000;
    }

    /// Shows a blast, and calls `visit` for each enemy that it reaches.
    template <class Visit>
    void blast(Vec at, float radius, Element element, const Visit& visit) {
        emit({Event::Kind::Blast, Shape::disc(at, radius), element});
        for (Enemy& enemy : descent_.enemies) {
            if (within(enemy.at, at, radius + enemy.radius) && enemy.vulnerable() &&
                floor_.sees(at, enemy.at)) {
                visit(enemy);
            }
        }
    }

    // floors.cpp
    void furnish(Rng& rng);
    void populate(const Room& room, Rng& rng);
    void touchProps();
    void settleTolls();
    void crack(const Shape& shape, int damage);

    // growth.cpp
    void offerBoons();
    void findRelic(Vec at);
    void refreshStats();

    // hero.cpp
    void passHerosTime();
    void notePresses(const Input& input);
    void act(const Input& input);
    void moveHero(const Input& input);
    void ram();
    /// By a windup, a charge or a hazard that has yet to strike.
    [[nodiscard]] bool threatened() const;
    void dodge(const Input& input);
    void useAbility(const Input& input);
    void bash(Enemy& enemy, bool leads);

    // attacks.cpp
    void attack();
    void swing(const Shape& shape, bool finisher);
    Blow meleeBlow(Enemy& enemy, bool finisher);
    void fire(bool charged);
    bool takeCritical();

    // blows.cpp
    void react(Enemy& enemy, const Blow& blow);
    void leadOff(Enemy& enemy, const Blow& blow);
    /// Damage that sets no boon off.
    void wound(Enemy& enemy, float raw, Element element, bool critical = false);
    void drain(Enemy& enemy, int amount, Element element, Event::Kind shown);
    void stun(Enemy& enemy, int ticks);
    void reap();
    void mourn(Enemy& enemy);
    void slayBoss();

    // elements.cpp
    void afflict(Enemy& enemy);
    void shatter(Enemy& enemy);
    void detonate(Enemy& enemy);
    void burstFromDodge();

    // wounds.cpp
    [[nodiscard]] int softenedForHero(float raw) const;
    void loseHp(int amount, int source);
    void heal(int amount);
    /// What comes from there, if it is in front.
    bool parries(Vec from);

    // enemies.cpp
    void think(Enemy& enemy);
    void rest(Enemy& enemy);
    void wake(Enemy& enemy);
    void chase(Enemy& enemy);
    void steer(Enemy& enemy, Vec way, float speed);
    void separate();
    [[nodiscard]] float paceOf(const Enemy& enemy) const;

    // moves.cpp
    [[nodiscard]] bool isDue(const Enemy& enemy, int place) const;
    /// Counts the cooldowns down, and makes the moves that keep their own time.
    void keepTime(Enemy& enemy);
    bool beginMove(Enemy& enemy);
    void summon(const Enemy& enemy, const Move& move);
    void aim(Enemy& enemy, const Move& move);
    void windUp(Enemy& enemy);
    void release(Enemy& enemy, const Move& move);
    void recover(Enemy& enemy);
    void charge(Enemy& enemy);
    void channel(Enemy& enemy);
    void lash(Enemy& enemy, const Move& move, const Shape& shape);
    void launch(const Enemy& enemy, const Move& move, Vec way, float offset);
    std::optional<Vec> placeNear(Vec at, float nearest, float furthest, float radius);
    void beginPhase(Enemy& boss);

    // shots.cpp
    void addShot(Shot shot);
    void flyShots();
    void flyHostile(Shot& shot);
    void flyOwn(Shot& shot);
    void land(Shot& shot, Enemy& enemy);
    void alarm(const Shot& shot);

    // hazards.cpp
    void addHazard(const Hazard& hazard);
    void lay(Enemy& enemy, const Move& move);
    void runHazards();
    /// False once it is over.
    bool runHazard(Hazard& hazard);
    void pull(const Hazard& well);
    void soak(const Hazard& pool);

    Descent& descent_;
    Hero& hero_;
    Floor& floor_;
    const Content& content_;
    const Params& params_;
    const ClassDef& class_;
    Events* events_;
    Crowd crowd_;
};

/// Removes items and keeps the order of the others.
template <class Item, int Capacity, class Gone>
void sweepOut(FixedVector<Item, Capacity>& items, const Gone& gone) {
    items.truncate(static_cast<int>(std::ranges::remove_if(items, gone).begin() - items.begin()));
}

} // namespace es::abyss
