// What lingers on the screen after an event: flashes, splinters, numbers and the shake. None of it touches
// the rules.
#pragma once

#include "art/light.hpp"
#include "descent/scene/atlas.hpp"

namespace es::game {

class AfterEffects {
public:
    struct Options {
        bool numbers = true;
        bool calm = false; ///< Few splinters, and no red flash.
    };

    void take(const abyss::Descent& descent, const abyss::Events& events, Options options);
    void pass(float seconds);
    void draw(const Atlas& atlas, Mesh& glow, SpriteMesh& words) const;

    /// Calls `shine(at, radius, colour)` for what lights the dark.
    template <class Shine>
    void eachLight(const Shine& shine) const {
        for (const Flare& flare : flares_) {
            if (flare.event.kind == abyss::Event::Kind::Blast ||
                flare.event.kind == abyss::Event::Kind::Killed) {
                shine(flare.event.shape.at,
                      std::max(flare.event.shape.reach, 40.F) * (1 - flare.age / flare.life), flare.colour);
            }
        }
    }

    /// How far the view is thrown just now.
    [[nodiscard]] Vec jolt() const { return joltWay_ * shake_.reach; }
    /// From 1 just after the hero was badly hurt, down to 0.
    [[nodiscard]] float sting() const { return options_.calm ? 0 : sting_; }
    [[nodiscard]] bool quiet() const {
        return flares_.empty() && splinters_.empty() && floaters_.empty() && shake_.reach == 0;
    }

private:
    struct Flare {
        abyss::Event event;
        QColor colour;
        float life;
        float age = 0;
    };
    struct Splinter {
        Vec at;
        Vec velocity;
        Ink ink;
        float size;
        float life;
        float age = 0;
    };
    struct Floater {
        Vec at;
        int amount; ///< Or a Feat, where it has no size.
        Tone tone;
        float size;
        float age = 0;
    };

    void take(const abyss::Descent& descent, const abyss::Event& event);
    void scatter(Vec at, Vec drift, const QColor& colour, int count, float speed);
    void number(const abyss::Event& event, Tone tone, float size);
    static void drawFlare(const Flare& flare, Mesh& glow);

    std::vector<Flare> flares_;
    std::vector<Splinter> splinters_;
    std::vector<Floater> floaters_;
    abyss::Shake shake_;
    Vec joltWay_;
    float sting_ = 0;
    int numbers_ = 0;
    Options options_;
    art::Whim whim_{"abyss"};
};

} // namespace es::game
