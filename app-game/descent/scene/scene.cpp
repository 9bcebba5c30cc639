#include "descent/scene/scene.hpp"

#include <QTransform>

namespace es::game {

Scene::Scene(const abyss::Descent& descent, const Atlas& atlas, const AfterEffects& effects,
             const QRectF& view, float phase, float time, Layers& layers)
    : descent_(descent), atlas_(atlas), effects_(effects), view_(view), phase_(phase), time_(time),
      hero_(placeOf(descent.hero, phase)), flame_(descent.biome().flame.c_str()), layers_(layers) {
    const QRect tiles =
        QTransform::fromScale(1 / abyss::kTile, 1 / abyss::kTile).mapRect(view).toAlignedRect() &
        QRect(0, 0, abyss::kColumns, abyss::kRows);
    tiles_ = {tiles.x(), tiles.y(), tiles.width(), tiles.height()};
}

void Scene::draw() {
    for (SpriteMesh* layer : {&layers_.terrain, &layers_.figures, &layers_.words}) {
        layer->clear();
    }
    for (Mesh* layer : {&layers_.ground, &layers_.darkness, &layers_.glow}) {
        layer->clear();
    }
    tiles_.eachTile([&](abyss::Tile tile) { drawTile(tile); });
    drawDecor();
    for (const abyss::Hazard& hazard : descent_.hazards) {
        drawHazard(hazard);
    }
    for (const abyss::Enemy& enemy : descent_.enemies) {
        drawTelegraph(enemy);
    }
    drawFigures();
    drawDarkness();
    effects_.draw(atlas_, layers_.glow, layers_.words);
    for (const abyss::Shot& shot : descent_.shots) {
        if (shows(shot.at, 40)) {
            drawShot(shot);
        }
    }
}

} // namespace es::game
