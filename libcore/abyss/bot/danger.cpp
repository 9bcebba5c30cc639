#include "abyss/bot/danger.hpp"

#include "abyss/rules/figures.hpp"

namespace es::abyss {
namespace {

constexpr float kMargin = 6;
constexpr int kForesight = 24;
constexpr int kLastMoment = 8;

} // namespace

Danger::Danger(const Descent& descent) : descent_(descent), speed_(speedOf(descent)) {
    const Vec hero = descent.hero.at;
    for (const Enemy& enemy : descent.enemies) {
        const std::optional<Shape> shape = telegraphOf(descent, enemy);
        if (shape && shape->covers(hero, 100) && !zones_.full() &&
            descent.moveOf(enemy).kind != MoveKind::Volley) {
            const Move& move = descent.moveOf(enemy);
            const float gap = std::max(length(hero - enemy.at) - enemy.radius - kHeroRadius, 0.F);
            zones_.push({*shape,
                         (enemy.stance == Stance::Windup ? enemy.timers[Spell::Stance] : 1) +
                             (move.kind == MoveKind::Charge ? rounded(gap / move.speed * kTickRate) : 0),
                         1});
        }
    }
    for (const Hazard& hazard : descent.hazards) {
        if (!zones_.full()) {
            add(hazard);
        }
    }
    for (const Shot& shot : descent.shots) {
        if (shot.hostile() && within(shot.at, hero, 200) && !shots_.full()) {
            shots_.push(&shot);
        }
    }
}

void Danger::add(const Hazard& hazard) {
    Zone zone{hazard.shape, std::max(hazard.delay - hazard.age, 1), 1};
    if (hazard.kind == HazardKind::Pool) {
        zone = {hazard.shape, 0, 0.4F};
    } else if (hazard.kind == HazardKind::Well) {
        zone.due = std::max(hazard.life - hazard.age, 1);
    } else if (hazard.kind == HazardKind::Ring) {
        const float distance = length(descent_.hero.at - zone.shape.at);
        if (distance < zone.shape.reach - kHeroRadius) {
            return;
        }
        // Where it will be as it arrives, and wide, since running does not outpace it.
        zone.due +=
            rounded(std::max(distance - zone.shape.reach - 2 * kHeroRadius, 0.F) / hazard.speed * kTickRate);
        zone.shape.reach = distance;
        zone.shape.width = 120;
        zone.shape.arc *= 0.8F;
    } else if (hazard.kind == HazardKind::Laser) {
        zone.shape.way = rotated(zone.shape.way, hazard.speed * secondsIn(kLastMoment));
        zone.shape.width *= 1.6F;
        zone.due = std::max(zone.due, kLastMoment);
    }
    if (zone.shape.covers(descent_.hero.at, 100)) {
        zones_.push(zone);
    }
}

Vec Danger::placeAfter(Vec way, int ticks) const {
    const Vec from = descent_.hero.at;
    const float wanted = speed_ * secondsIn(ticks);
    return way == Vec()
               ? from
               : from +
                     way * std::max(descent_.floor.ray(from, way, wanted + kHeroRadius) - kHeroRadius, 0.F);
}

float Danger::meets(const Shot& shot, Vec way) const {
    const Vec offset = shot.at - descent_.hero.at;
    const Vec closing = shot.way * shot.speed - way * speed_;
    const float when = std::clamp(-dot(offset, closing) / std::max(dot(closing, closing), 1.F), 0.F, 0.5F);
    return within(offset + closing * when, {}, shot.radius + kHeroRadius + kMargin) ? when : 2;
}

float Danger::along(Vec way) const {
    const Vec hero = descent_.hero.at;
    const Vec end = placeAfter(way, kForesight);
    float sum = 0;
    for (const Zone& zone : zones_) {
        const Vec there =
            between(hero, end, zone.due == 0 ? 0.6F : std::min(real(zone.due) / kForesight, 1.F));
        if (zone.shape.covers(there, kHeroRadius + kMargin)) {
            // Less towards the edge, which shows the way out of a wide one.
            sum += zone.weight * (zone.shape.covers(there, 0) ? 1 : 0.7F) *
                   (1 - std::min(length(there - zone.shape.at) / 600, 0.4F));
        }
    }
    for (const Shot* shot : shots_) {
        sum += meets(*shot, (end - hero) * (1 / (speed_ * secondsIn(kForesight)))) < 1 ? 0.8F : 0;
    }
    return sum;
}

bool Danger::imminent(Vec way) const {
    return std::ranges::any_of(zones_,
                               [&](const Zone& zone) {
                                   return zone.due > 0 && zone.due <= kLastMoment &&
                                          zone.shape.covers(placeAfter(way, zone.due), kHeroRadius);
                               }) ||
           std::ranges::any_of(
               shots_, [&](const Shot* shot) { return meets(*shot, way) < secondsIn(kLastMoment + 2); });
}

} // namespace es::abyss
