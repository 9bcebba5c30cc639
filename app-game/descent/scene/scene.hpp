// One frame of a descent, as layers of triangles in the world's pixels.
#pragma once

#include "descent/scene/effects.hpp"

namespace es::game {

/// From the bottom up.
struct Layers {
    SpriteMesh terrain;
    Mesh ground;
    SpriteMesh figures;
    Mesh darkness;
    Mesh glow; ///< Telegraphs, shots and effects, which the dark does not hide.
    SpriteMesh words;
};

/// Where a body is drawn between two ticks.
template <class Body>
Vec placeOf(const Body& body, float phase) {
    return between(body.was, body.at, phase);
}

class Scene {
public:
    /// `phase` is how far the next tick has come, and `time` any steady count of seconds.
    Scene(const abyss::Descent& descent, const Atlas& atlas, const AfterEffects& effects, const QRectF& view,
          float phase, float time, Layers& layers);

    void draw();

private:
    [[nodiscard]] bool shows(Vec at, float reach) const {
        return view_.adjusted(-reach, -reach, reach, reach).contains(at.x, at.y);
    }
    /// From -1 to 1, out of step with others.
    [[nodiscard]] float wave(float speed, float offset) const { return std::sin(time_ * speed + offset); }

    // terrain.cpp
    [[nodiscard]] bool drawn(abyss::Tile tile) const;
    void drawTile(abyss::Tile tile);
    void drawDecor();
    void drawProp(const abyss::Prop& prop);

    // figures.cpp
    void drawFigures();
    void drawHero();
    void drawGuides();
    void drawEnemy(const abyss::Enemy& enemy);
    void drawCondition(const abyss::Enemy& enemy, Vec at);

    // darkness.cpp
    void drawDarkness();

    // threats.cpp
    void drawWarning(const abyss::Shape& shape, float share, const QColor& colour);
    void drawTelegraph(const abyss::Enemy& enemy);
    void drawHazard(const abyss::Hazard& hazard);
    void drawShot(const abyss::Shot& shot);

    const abyss::Descent& descent_;
    const Atlas& atlas_;
    const AfterEffects& effects_;
    QRectF view_;
    abyss::Room tiles_; ///< Those in view.
    float phase_;
    float time_;
    Vec hero_;
    QColor flame_;
    Layers& layers_;
};

} // namespace es::game
