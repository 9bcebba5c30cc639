// The hero and the enemies.
#include "descent/scene/scene.hpp"

#include "abyss/rules/figures.hpp"

namespace es::game {

using abyss::Enemy;
using abyss::Spell;
using abyss::Stance;
using abyss::Timer;

void Scene::drawFigures() {
    std::vector<const Enemy*> shown;
    for (const Enemy& enemy : descent_.enemies) {
        if (shows(enemy.at, 3 * enemy.radius)) {
            shown.push_back(&enemy);
        }
    }
    // Those further down stand in front.
    std::ranges::sort(shown, {}, [](const Enemy* enemy) { return enemy->at.y; });
    const auto inFront = std::ranges::find_if(
        shown, [&](const Enemy* enemy) { return enemy->at.y > hero_.y && enemy->radius < 20; });
    std::for_each(shown.begin(), inFront, [&](const Enemy* enemy) { drawEnemy(*enemy); });
    if (descent_.hero.hp > 0) {
        drawGuides();
        drawHero();
    }
    std::for_each(inFront, shown.end(), [&](const Enemy* enemy) { drawEnemy(*enemy); });
}

void Scene::drawGuides() {
    const abyss::Hero& hero = descent_.hero;
    const abyss::ClassDef& def = descent_.heroClass();
    const Ink own = Ink::light(atlas_.hero.colour);
    const float reach = reachOf(descent_);
    Mesh& glow = layers_.glow;
    if (def.ranged()) {
        glow.radial(hero_,
                    {{def.bolt.focusFrom - 2, {}},
                     {def.bolt.focusFrom, own * 0.3F},
                     {def.bolt.focusFrom + 3, own * 0.06F},
                     {reach - 3, own * 0.03F},
                     {reach, own * 0.22F},
                     {reach + 2, {}}},
                    hero.facing, 0.22F);
        const float charge = std::min(real(hero.held) / real(def.bolt.chargeTicks), 1.F);
        if (charge > 0.25F) {
            glow.ring(hero_, 26, 2.5F, own * (charge < 1 ? 0.7F : 1.4F), hero.facing, abyss::kTurn * charge);
            glow.glow(hero_ + hero.facing * 30, 24 * charge,
                      own + Ink::light(Qt::white, charge < 1 ? 0 : 0.7F));
        }
    } else {
        glow.radial(hero_,
                    {{std::max(sweetSpotOf(descent_), reach * 0.7F), {}},
                     {reach - 1, own * (cadenceReady(hero) ? 0.4F : 0.12F)},
                     {reach + 1, {}}},
                    hero.facing, def.arc);
    }
    if (hero.timers[Timer::Parry] > 0) {
        glow.ring(hero_, 32, 5, Ink::light(art::kGold, 0.6F), hero.facing, abyss::kPi);
    }
    if (hero.charged) {
        glow.ring(hero_, 22 + wave(20, 0), 2, Ink::light(colourOf(abyss::Element::Shock), 0.8F));
    }
}

void Scene::drawHero() {
    const abyss::Hero& hero = descent_.hero;
    const abyss::ClassDef& def = descent_.heroClass();
    const float side = hero.facing.x < 0 ? -1 : 1;
    const bool dashing = hero.timers[Timer::Roll] > 0 || hero.timers[Timer::Lunge] > 0;
    const float stride = hero.velocity == Vec() ? 0 : wave(15, 0);
    layers_.ground.radial(hero_ + Vec{0, 8},
                          {{0, Ink::paint(art::kNight, 0.7F)},
                           {13, Ink::paint(art::kNight, 0.5F)},
                           {16, Ink::light(atlas_.hero.colour, 0.7F)},
                           {19, {}}},
                          {1, 0}, abyss::kTurn, 1, 0.5F);
    if (dashing) {
        layers_.glow.beam(hero_ - hero.rush * 70, hero_,
                          {{0, Ink::light(atlas_.hero.colour, 0.6F)}, {14, {}}}, 0);
    }
    const bool flashing = effects_.sting() > 0.3F;
    const float lean = dashing ? 0.5F * hero.rush.x : 0.05F * stride + hero.velocity.x / 2'200;
    layers_.figures.add(flashing ? atlas_.hero.flash : atlas_.hero.body,
                        hero_ - Vec{0, 14 + 1.5F * std::abs(stride)}, {side, dashing ? 0.85F : 1},
                        abyss::heading(lean));

    // The weapon rests at one end of its arc, and a swing takes it to the other.
    const float swung = 1 - std::clamp((real(hero.timers[Timer::Swing]) - phase_ - 5) / 8, 0.F, 1.F);
    const float end = hero.comboStep % 2 == 0 ? -0.5F : 0.5F;
    const Vec way =
        rotated(hero.facing, def.arc * end * (hero.comboStep == 0 ? -0.7F * side : 2 * swung - 1));
    const float out = atlas_.weapon.size.x * 0.55F + 8 - (def.ranged() ? 8 * (1 - swung) : 0);
    layers_.figures.add(atlas_.weapon, hero_ + way * out - Vec{0, 8}, {1, 1}, rotated(way, abyss::kPi / 4));
}

void Scene::drawEnemy(const Enemy& enemy) {
    const Figure& figure = atlas_.kinds[enemy.kind];
    const Vec at = placeOf(enemy, phase_);
    const float radius = enemy.radius;
    const float offset = real(enemy.uid);
    const bool stiff = enemy.timers[Spell::Frozen] > 0 || enemy.stance == Stance::Stunned;
    const float wound = enemy.stance == Stance::Windup ? 1 - real(enemy.timers[Spell::Stance]) /
                                                                 real(std::max(windupOf(descent_, enemy), 1))
                                                       : 0;
    const float breath = stiff ? 0 : 0.035F * wave(enemy.awake() ? 9 : 2.5F, offset);
    const float size = (enemy.elite() ? 1.2F : 1) * (1 + 0.16F * wound);
    const Ink rim = enemy.elite() ? Ink::light(colourOf(enemy.affix)) : Ink::light(figure.colour, 0.3F);
    layers_.ground.radial(at + Vec{0, radius * 0.6F},
                          {{0, Ink::paint(art::kNight, 0.75F)},
                           {radius, Ink::paint(art::kNight, 0.5F)},
                           {radius + 3, rim},
                           {radius + 6, {}}},
                          {1, 0}, abyss::kTurn, 1, 0.55F);
    if (enemy.awake()) {
        // Which way it faces, for those who would get behind it.
        layers_.ground.shard(at + enemy.facing * (radius * 1.3F + 9), enemy.facing, 6, 3.5F,
                             Ink::paint(figure.colour, 0.9F));
    }
    const float lean = enemy.facing.x * (enemy.stance == Stance::Charge ? 0.3F : -0.2F * wound);
    layers_.figures.add(enemy.timers[Spell::Flash] > 2 ? figure.flash : figure.body,
                        at - Vec{0, radius * (0.7F + 2 * breath)},
                        {size * (enemy.facing.x > 0 ? -1.F : 1.F) * (1 - breath), size * (1 + breath)},
                        abyss::heading(lean));
    drawCondition(enemy, at - Vec{0, radius * 0.7F});
}

void Scene::drawCondition(const Enemy& enemy, Vec at) {
    using abyss::Element;
    Mesh& glow = layers_.glow;
    const float radius = enemy.radius;
    int lane = 0;
    for (const auto& [holds, element] : {std::pair{enemy.burn.active(), Element::Fire},
                                         {enemy.poison.active(), Element::Venom},
                                         {enemy.bleed.active(), Element::Blood},
                                         {enemy.timers[Spell::Chill] > 0, Element::Frost},
                                         {raging(descent_, enemy), Element::Blood}}) {
        for (int mote = 0; holds && mote < 3; ++mote) {
            const float risen = std::fmod(time_ * 1.5F + real(++lane) * 0.37F, 1.F);
            glow.shard(
                at + Vec{radius * std::sin(real(lane + enemy.uid) * 2.4F), radius * (0.8F - 2.2F * risen)},
                {0, -1}, 5 * (1 - risen) + 1, 2.5F * (1 - risen), Ink::paint(colourOf(element)));
        }
    }
    if (enemy.timers[Spell::Frozen] > 0) {
        glow.shard(at, {0, -1}, radius * 2.1F, radius * 1.6F, Ink::paint(colourOf(Element::Frost), 0.4F));
    }
    if (enemy.ward > 0 || enemy.stance == Stance::Transition) {
        const Ink shell =
            Ink::light(enemy.ward > 0 ? colourOf(enemy.affix) : atlas_.kinds[enemy.kind].colour);
        glow.radial(
            at,
            {{radius, {}}, {radius * 2 - 2, shell * 0.3F}, {radius * 2, shell * 0.9F}, {radius * 2 + 2, {}}});
    }
    for (int star = 0; enemy.stance == Stance::Stunned && star < 3; ++star) {
        const Vec round = abyss::heading(time_ * 6 + real(star) * 2.1F);
        glow.shard(at + Vec{round.x * radius, round.y * 3 - radius * 1.5F}, {0, 1}, 3, 3,
                   Ink::paint(art::kGold));
    }
    if (enemy.awake() && (enemy.hp < enemy.maxHp || enemy.elite()) && !descent_.kindOf(enemy).boss()) {
        const float width = radius * 2.4F;
        const Vec corner = at - Vec{width / 2, radius * 2 + 4};
        glow.box(corner - Vec{1, 1}, {width + 2, 5},
                 Ink::paint(enemy.elite() ? art::shaded(colourOf(enemy.affix), 0.4) : art::kNight, 0.9F));
        glow.box(corner, {width * real(enemy.hp) / real(enemy.maxHp), 3}, Ink::paint({255, 130, 140}),
                 Ink::paint({190, 40, 70}));
        glow.box(corner, {width * std::min(real(enemy.ward) / real(enemy.maxHp), 1.F), 3},
                 Ink::paint(colourOf(abyss::Affix::Shielded)));
    }
}

} // namespace es::game
