// Telegraphs, hazards and shots.
#include "descent/scene/scene.hpp"

#include "abyss/rules/figures.hpp"

namespace es::game {
namespace {

using abyss::HazardKind;
using abyss::ShotKind;

constexpr QColor kWarning(255, 70, 84);

} // namespace

void Scene::drawWarning(const abyss::Shape& shape, float share, const QColor& colour) {
    Mesh& glow = layers_.glow;
    const Ink ink = Ink::paint(colour);
    if (shape.kind == abyss::Shape::Kind::Lane) {
        const float half = shape.width / 2;
        glow.beam(shape.at, shape.at + shape.way * shape.reach,
                  {{0, ink * 0.14F}, {half - 2, ink * 0.14F}, {half - 0.8F, ink * 0.75F}, {half + 0.6F, {}}},
                  0.3F);
        glow.beam(shape.at, shape.at + shape.way * (shape.reach * share),
                  {{0, ink * 0.3F}, {half, ink * 0.3F}}, 0.3F);
        return;
    }
    // It fills from the middle, and hits when it is full.
    const float filled = std::min(shape.reach * share, shape.reach - 4);
    glow.radial(shape.at,
                {{0, ink * 0.08F},
                 {filled, ink * 0.4F},
                 {filled + 1.2F, ink * 0.1F},
                 {shape.reach - 2.5F, ink * 0.14F},
                 {shape.reach - 1, ink * 0.9F},
                 {shape.reach + 0.8F, {}}},
                shape.way, shape.arc);
    for (const float side : {-0.5F, 0.5F}) {
        if (shape.arc < abyss::kTurn) {
            glow.beam(shape.at, shape.at + rotated(shape.way, side * shape.arc) * shape.reach,
                      {{0, ink * 0.8F}, {1.4F, {}}}, 0.1F);
        }
    }
}

void Scene::drawTelegraph(const abyss::Enemy& enemy) {
    if (enemy.stance != abyss::Stance::Windup) {
        return;
    }
    const int left = enemy.timers[abyss::Spell::Stance];
    const float share =
        std::clamp(1 - (real(left) - phase_) / real(std::max(windupOf(descent_, enemy), 1)), 0.F, 1.F);
    const Vec at = placeOf(enemy, phase_);
    if (std::optional<abyss::Shape> shape = telegraphOf(descent_, enemy)) {
        shape->at = at;
        drawWarning(*shape, share,
                    left <= descent_.content->params.aimLockTicks ? art::paled(kWarning, 0.35) : kWarning);
    } else {
        layers_.glow.ring(at, enemy.radius * (3.2F - 1.8F * share), 4,
                          Ink::light(colourOf(descent_.moveOf(enemy).element), share));
    }
}

void Scene::drawHazard(const abyss::Hazard& hazard) {
    Mesh& glow = layers_.glow;
    const abyss::Shape& shape = hazard.shape;
    const QColor colour = colourOf(hazard.element);
    const Ink light = Ink::light(colour);
    const Ink core = light + Ink::light(Qt::white, 0.7F);
    const float age = real(hazard.age) + phase_;
    const float ahead = abyss::kStep * (phase_ - 1) * hazard.speed;
    switch (hazard.kind) {
    case HazardKind::Mark: {
        const float share = std::min(age / real(std::max(hazard.delay, 1)), 1.F);
        const Vec from = hazard.from == Vec() ? shape.at + Vec{120, -420} : hazard.from;
        const auto flight = [&](float part) {
            return between(from, shape.at, part) - Vec{0, hazard.from == Vec() ? 0 : 360 * part * (1 - part)};
        };
        drawWarning(shape, share, kWarning);
        if (hazard.from != Vec() || hazard.life > 0) {
            glow.beam(flight(std::max(share - 0.12F, 0.F)), flight(share), {{0, light}, {7, {}}}, 0);
            glow.radial(flight(share), {{0, core}, {6, light}, {8, light * 0.4F}, {18, {}}});
        }
        break;
    }
    case HazardKind::Pool: {
        const Ink ink = Ink::paint(art::shaded(colour, 0.15),
                                   std::min((real(hazard.delay + hazard.life) - age) / 30, 1.F));
        layers_.ground.radial(shape.at, {{0, ink * 0.32F},
                                         {shape.reach * 0.8F, ink * 0.42F},
                                         {shape.reach - 2, ink * 0.85F},
                                         {shape.reach + 1, {}}});
        for (int bubble = 0; bubble < 4; ++bubble) {
            const float swell = std::fmod(time_ * 0.9F + real(bubble) * 0.27F, 1.F);
            glow.ring(shape.at + abyss::heading(real(bubble) * 1.7F + shape.at.x) *
                                     (shape.reach * (0.25F + 0.13F * real(bubble))),
                      2 + 6 * swell, 1.4F, light * (0.7F * ink.alpha * (1 - swell)));
        }
        break;
    }
    case HazardKind::Ring:
        if (hazard.armed()) {
            const float reach = std::max(shape.reach + ahead, 0.F);
            const auto stop = [&](float offset, const Ink& ink) {
                return Stop{std::max(reach + offset, 0.F), ink * std::min((hazard.span - reach) / 50, 1.F)};
            };
            glow.radial(shape.at,
                        {stop(-26, {}), stop(-shape.width / 2, light * 0.45F), stop(1, core),
                         stop(shape.width / 2, light * 0.6F), stop(shape.width / 2 + 3, {})},
                        -shape.way, abyss::kTurn - shape.arc);
        }
        break;
    case HazardKind::Laser:
        if (hazard.armed()) {
            // It begins at the rim of its enemy, which would be lost in the glare.
            const Vec way = rotated(shape.way, ahead);
            const Vec from =
                shape.at +
                way * std::min(descent_.content->kinds[std::max(hazard.source, 0)].radius, shape.reach);
            const Vec end = shape.at + way * shape.reach;
            glow.glow(from, shape.width, light);
            glow.beam(from, end,
                      {{0, core},
                       {shape.width * (0.12F + 0.04F * wave(40, 0)), light},
                       {shape.width / 2, light * 0.55F},
                       {shape.width * 0.8F, {}}});
            glow.glow(end, shape.width * 1.8F, core);
        } else {
            drawWarning(shape, age / real(hazard.delay), kWarning);
        }
        break;
    case HazardKind::Well:
        drawWarning(shape, std::min(age / real(hazard.life), 1.F), kWarning);
        glow.radial(shape.at, {{0, Ink::paint(Qt::black)},
                               {shape.reach * 0.22F, Ink::paint(Qt::black)},
                               {shape.reach * 0.26F, core},
                               {shape.reach * 0.45F, {}}});
        for (int arm = 0; arm < 6; ++arm) {
            const float fallen = std::fmod(time_ * 0.8F + real(arm) / 6, 1.F);
            const float reach = shape.reach * (1.9F - 1.6F * fallen);
            glow.radial(shape.at, {{reach - 2, {}}, {reach, light * fallen}, {reach + 2, {}}},
                        abyss::heading(real(arm) * 2.1F + 4 * fallen), 1.3F, 0);
        }
        break;
    }
}

void Scene::drawShot(const abyss::Shot& shot) {
    Mesh& glow = layers_.glow;
    const Vec at = placeOf(shot, phase_);
    const QColor colour = colourOf(shot.element);
    const Ink light = Ink::light(colour);
    const Ink white = Ink::paint(Qt::white);
    if (shot.kind == ShotKind::Wave) {
        glow.radial(at - shot.way * 24, {{14, {}}, {32, light * 0.8F}, {35, {}}}, shot.way, 1.9F);
        return;
    }
    glow.beam(at - shot.way * std::min(shot.speed * abyss::secondsIn(std::min(shot.age, 7)), 46.F), at,
              {{0, light * 0.8F}, {shot.radius, {}}}, 0);
    if (shot.turn > 0) {
        glow.glow(at, 22, (shot.hostile() ? Ink::light(kWarning, 0.7F) : Ink()) + light * 0.5F);
        layers_.words.add(atlas_.skull, at, shot.hostile() ? Vec{1, 1} : Vec{0.7F, 0.7F});
    } else if (shot.hostile()) {
        // A red rim tells the enemies' shots from the hero's.
        glow.radial(at, {{0, white},
                         {shot.radius * 0.6F, Ink::paint(colour)},
                         {shot.radius, Ink::paint(colour)},
                         {shot.radius + 1.5F, Ink::paint(kWarning, 0.9F)},
                         {shot.radius + 6, {}}});
    } else {
        glow.glow(at, shot.radius * 2.8F, light);
        glow.shard(at, shot.way, shot.radius * 1.4F, shot.radius * 0.55F, white);
    }
}

} // namespace es::game
