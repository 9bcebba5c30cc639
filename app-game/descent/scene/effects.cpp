#include "descent/scene/effects.hpp"

#include "abyss/rules/figures.hpp"
#include "services/abyss/descent_looks.hpp"

namespace es::game {
namespace {

using Happened = abyss::Event::Kind;
using abyss::Shape;

constexpr std::size_t kMostSplinters = 700;
constexpr std::size_t kMostFlares = 60;
constexpr std::size_t kMostFloaters = 60;
constexpr float kFloaterLife = 0.8F;

/// `share` runs from 0 to 1 over its life.
void drawSweep(Mesh& glow, const Shape& shape, const Ink& ink, float share, float side) {
    const Ink fading = ink * (1 - share * share);
    if (shape.kind == Shape::Kind::Lane) {
        glow.beam(shape.at, shape.at + shape.way * shape.reach,
                  {{0, fading * 1.3F}, {shape.width * 0.5F * (1 - share), {}}}, 0.1F);
        return;
    }
    const float swept = shape.arc * std::min(0.45F + 2.2F * share, 1.F);
    glow.radial(shape.at,
                {{shape.reach * (0.35F + 0.45F * share), {}},
                 {shape.reach - 5, fading * 0.55F},
                 {shape.reach - 1.5F, fading * 1.2F},
                 {shape.reach + 2, {}}},
                rotated(shape.way, side * (swept - shape.arc) / 2), side * swept, 0.05F);
}

void drawLightning(Mesh& glow, const Shape& shape, const Ink& ink, int flicker) {
    Rng rng(static_cast<std::uint64_t>(shape.reach) + static_cast<std::uint64_t>(flicker));
    const int parts = 2 + static_cast<int>(shape.reach / 18);
    Vec from = shape.at;
    for (int part = 1; part <= parts; ++part) {
        const Vec to = shape.at + shape.way * (shape.reach * real(part) / real(parts)) +
                       sideways(shape.way) * real(part < parts ? rng.between(-9, 9) : 0);
        glow.beam(std::exchange(from, to), to,
                  {{0, ink + Ink::light(Qt::white, 0.6F)}, {1.6F, ink * 0.5F}, {7, {}}});
    }
}

} // namespace

void AfterEffects::take(const abyss::Descent& descent, const abyss::Events& events, Options options) {
    options_ = options;
    for (const abyss::Event& event : events) {
        take(descent, event);
    }
}

void AfterEffects::take(const abyss::Descent& descent, const abyss::Event& event) {
    const Vec at = event.shape.at;
    const QColor colour = colourOf(event.element);
    const auto flare = [&](const QColor& light, float life) {
        if (flares_.size() < kMostFlares) {
            flares_.push_back({event, light, life});
        }
    };
    const auto halo = [&](const QColor& light, float reach) {
        flares_.push_back({{Happened::Blast, Shape::disc(at, reach)}, light, 0.6F});
    };
    switch (event.kind) {
    case Happened::Swung:
        flare(art::paled(services::lookOf(descent.heroClass().label).colour, 0.4), 0.2F);
        break;
    case Happened::Lashed:
        flare(event.element == abyss::Element::Steel ? QColor(255, 110, 110) : colour, 0.24F);
        break;
    case Happened::Hit:
    case Happened::Critical:
        scatter(at, event.shape.way * 110, colour, event.kind == Happened::Hit ? 4 : 8, 150);
        event.kind == Happened::Hit ? number(event, Tone::Plain, 0.72F) : number(event, Tone::Critical, 1);
        break;
    case Happened::Worn: number(event, Tone::Plain, 0.52F); break;
    case Happened::Hurt:
        // A tick of poison hardly shows.
        sting_ = std::max(sting_, std::min(10 * real(event.amount) / real(maxHpOf(descent.hero)), 1.F));
        scatter(at, {}, {255, 80, 100}, 9, 170);
        number(event, Tone::Hurt, 1);
        break;
    case Happened::Healed: number(event, Tone::Healed, 0.7F); break;
    case Happened::Killed: {
        const QColor own = services::lookOf(descent.content->kinds[event.index].label).colour;
        scatter(at, {}, own, static_cast<int>(event.shape.reach * event.shape.reach / 9),
                17 * event.shape.reach);
        flare(own, 0.4F);
        break;
    }
    case Happened::Blast:
    case Happened::Summoned: flare(colour, 0.38F); break;
    case Happened::Lightning:
    case Happened::Blinked: flare(colour, 0.24F); break;
    case Happened::Fizzled: scatter(at, event.shape.way * -30, colour, 2, 70); break;
    case Happened::Dodged: scatter(at, event.shape.way * -90, colour, 7, 60); break;
    case Happened::Performed: floaters_.push_back({at - Vec{0, 46}, event.index, Tone::Plain, 0}); break;
    case Happened::Shaken: shake_.add(real(event.amount)); break;
    case Happened::Crumbled: scatter(at, {}, art::kGold, event.amount > 0 ? 12 : 40, 190); break;
    case Happened::LevelGained:
    case Happened::RelicFound: halo(art::kGold, 110); break;
    case Happened::TabletRead: halo({127, 214, 232}, 50); break;
    case Happened::Entered: *this = {}; break;
    default: break;
    }
}

void AfterEffects::scatter(Vec at, Vec drift, const QColor& colour, int count, float speed) {
    for (int i = 0; i < (options_.calm ? count / 4 : count) && splinters_.size() < kMostSplinters; ++i) {
        const Vec way = abyss::heading(real(whim_(0, art::kTurn)));
        splinters_.push_back({at, drift + way * (speed * real(whim_(0.3, 1))),
                              Ink::paint(art::paled(colour, whim_(0, 0.5))), real(whim_(2.5, 6)),
                              real(whim_(0.25, 0.65))});
    }
}

void AfterEffects::number(const abyss::Event& event, Tone tone, float size) {
    if (options_.numbers && floaters_.size() < kMostFloaters) {
        // Each in a row goes to another of several places, so that they do not cover each other.
        numbers_ = (numbers_ + 1) % 8;
        const Vec lane = abyss::heading(2.4F * real(numbers_)) * (10 + event.shape.reach * 0.8F);
        floaters_.push_back(
            {event.shape.at + lane - Vec{0, 26 + event.shape.reach / 2}, event.amount, tone, size});
    }
}

void AfterEffects::pass(float seconds) {
    const auto age = [&](auto& items, const auto& lifeOf) {
        for (auto& item : items) {
            item.age += seconds;
        }
        std::erase_if(items, [&](const auto& item) { return item.age >= std::invoke(lifeOf, item); });
    };
    age(flares_, &Flare::life);
    age(splinters_, &Splinter::life);
    age(floaters_, [](const Floater& /*floater*/) { return kFloaterLife; });
    const float drag = std::exp(-4 * seconds);
    for (Splinter& splinter : splinters_) {
        splinter.at += splinter.velocity * seconds;
        splinter.velocity = splinter.velocity * drag;
    }
    shake_.fade(seconds);
    joltWay_ = abyss::heading(real(whim_(0, art::kTurn))) * real(whim_(0.3, 1));
    sting_ = std::max(sting_ - 3 * seconds, 0.F);
}

void AfterEffects::drawFlare(const Flare& flare, Mesh& glow) {
    const Shape& shape = flare.event.shape;
    const float share = flare.age / flare.life;
    const Ink ink = Ink::light(flare.colour);
    const Happened kind = flare.event.kind;
    if (kind == Happened::Lightning) {
        drawLightning(glow, shape, ink * (1 - share), static_cast<int>(share * 4));
    } else if (kind == Happened::Swung || shape.arc < abyss::kTurn) {
        drawSweep(glow, shape, ink, share, flare.event.amount % 2 == 0 ? -1 : 1);
    } else {
        const float reach = shape.reach *
                            (kind == Happened::Killed || kind == Happened::Summoned ? 2.6F : 1) *
                            (1 - 0.6F * (1 - share) * (1 - share) * (1 - share));
        const Ink fading = ink * (1 - share);
        glow.radial(shape.at, {{reach * 0.55F * share, fading * (0.3F * (1 - share))},
                               {reach * 0.9F, fading * 0.3F},
                               {reach, fading},
                               {reach + 3, {}}});
    }
}

void AfterEffects::draw(const Atlas& atlas, Mesh& glow, SpriteMesh& words) const {
    for (const Flare& flare : flares_) {
        drawFlare(flare, glow);
    }
    for (const Splinter& splinter : splinters_) {
        const float size = splinter.size * (1 - splinter.age / splinter.life);
        glow.shard(splinter.at, unit(splinter.velocity), size + 1, size * 0.45F, splinter.ink);
    }
    for (const Floater& floater : floaters_) {
        // They pop up and shrink away, which needs no transparency.
        const float share = floater.age / kFloaterLife;
        const float swell =
            std::min({0.6F + 8 * share, 1 + std::max(0.35F - 1.5F * share, 0.F), 5 * (1 - share)});
        const Vec at = floater.at - Vec{0, 26 * std::sqrt(share)};
        if (floater.size == 0) {
            words.add(atlas.feats[floater.amount], at, {swell, swell});
            continue;
        }
        const std::string digits = std::to_string(floater.amount);
        const float scale = floater.size * swell;
        for (std::size_t place = 0; place < digits.size(); ++place) {
            words.add(atlas.digits[std::to_underlying(floater.tone)][digits[place] - '0'],
                      at + Vec{(real(place) - real(digits.size() - 1) / 2) * 11 * scale, 0}, {scale, scale});
        }
    }
}

} // namespace es::game
