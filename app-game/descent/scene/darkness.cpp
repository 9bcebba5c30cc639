// The fog over a floor, and the lights that clear it.
#include "descent/scene/scene.hpp"

namespace es::game {
namespace {

/// The light at the corners of a grid of half tiles.
class Lightmap {
public:
    static constexpr float kCell = abyss::kTile / 2;

    struct Corner {
        float dark = 1;
        Ink tint;
    };

    explicit Lightmap(const abyss::Room& tiles)
        : origin_(Vec{real(tiles.x), real(tiles.y)} * abyss::kTile), columns_(2 * tiles.width + 1),
          rows_(2 * tiles.height + 1),
          corners_(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_)) {}

    /// Most of the fog is gone within `radius`, and the light fades out over about as far again.
    void shine(Vec at, float radius, const QColor& colour, float strength = 1) {
        const float reach = 2.1F * std::max(radius, 1.F);
        const Ink tint = Ink::light(colour, 0.08F * strength);
        const Vec cell = (at - origin_) * (1 / kCell);
        const auto span = [&](float middle, int count) {
            return std::pair(std::max(static_cast<int>(middle - reach / kCell), 0),
                             std::min(static_cast<int>(middle + reach / kCell) + 1, count));
        };
        const auto [left, right] = span(cell.x, columns_);
        const auto [top, bottom] = span(cell.y, rows_);
        abyss::Room{left, top, right - left, bottom - top}.eachTile([&](abyss::Tile place) {
            const Vec offset = pointAt(place) - at;
            const float near = std::max(1 - dot(offset, offset) / (reach * reach), 0.F);
            Corner& corner = corners_[indexOf(place)];
            corner.dark *= 1 - strength * near * near;
            corner.tint = corner.tint + tint * (near * near * near * near);
        });
    }

    [[nodiscard]] abyss::Room all() const { return {0, 0, columns_, rows_}; }
    [[nodiscard]] Vec pointAt(abyss::Tile place) const {
        return origin_ + Vec{real(place.x), real(place.y)} * kCell;
    }
    [[nodiscard]] quint32 indexOf(abyss::Tile place) const {
        return static_cast<quint32>(place.y * columns_ + place.x);
    }
    [[nodiscard]] const Corner& at(abyss::Tile place) const { return corners_[indexOf(place)]; }

private:
    Vec origin_;
    int columns_;
    int rows_;
    std::vector<Corner> corners_;
};

void lightUp(Lightmap& map, const abyss::Descent& descent, const Atlas& atlas, float phase) {
    for (const abyss::Enemy& enemy : descent.enemies) {
        const bool boss = descent.kindOf(enemy).boss();
        map.shine(placeOf(enemy, phase), enemy.radius * (boss ? 3 : 1.8F), atlas.kinds[enemy.kind].colour,
                  enemy.awake() ? 0.85F : 0.3F);
    }
    for (const abyss::Shot& shot : descent.shots) {
        map.shine(placeOf(shot, phase), std::clamp(shot.radius * 4.3F, 30.F, 60.F), colourOf(shot.element),
                  0.5F);
    }
    for (const abyss::Hazard& hazard : descent.hazards) {
        if (hazard.kind == abyss::HazardKind::Pool) {
            map.shine(hazard.shape.at, hazard.shape.reach * 0.7F, colourOf(hazard.element), 0.5F);
        }
    }
}

} // namespace

void Scene::drawDarkness() {
    constexpr float kAura = 85;
    constexpr float kTorch = 110;
    Lightmap map(tiles_);
    map.shine(hero_, kAura, atlas_.hero.colour);
    for (const abyss::Prop& prop : descent_.props) {
        if (prop.kind == abyss::PropKind::Torch && !descent_.floor.hides(prop.at)) {
            map.shine(prop.at, kTorch, flame_, 0.6F + 0.05F * wave(9, prop.at.x));
        } else if (!prop.used && !descent_.floor.hides(prop.at)) {
            map.shine(prop.at, 30, art::kGold, 0.8F);
        }
    }
    lightUp(map, descent_, atlas_, phase_);
    effects_.eachLight(
        [&](Vec at, float radius, const QColor& colour) { map.shine(at, radius, colour, 0.8F); });

    std::bitset<abyss::kTiles> shown;
    const auto isShown = [&](Vec at) {
        return abyss::Tile::under(at).onMap() && shown[abyss::Tile::under(at).index()];
    };
    tiles_.grown(1).eachTile([&](abyss::Tile tile) {
        if (tile.onMap()) {
            shown[tile.index()] = drawn(tile);
        }
    });
    const Ink fog = Ink::paint(QColor(descent_.biome().fog.c_str()), descent_.biome().darkness);
    const Ink sting = Ink::light({255, 20, 50}, 0.16F * effects_.sting());
    Mesh& mesh = layers_.darkness;
    map.all().eachTile([&](abyss::Tile place) {
        const Vec at = map.pointAt(place);
        const Lightmap::Corner& corner = map.at(place);
        // The back of a wall fades into the window's own night, which is then not drawn over at all.
        const bool inner = isShown(at + Vec{1, 1}) && isShown(at + Vec{-1, 1}) && isShown(at + Vec{1, -1}) &&
                           isShown(at - Vec{1, 1});
        mesh.corner(at, inner ? (fog + sting) * corner.dark + corner.tint : Ink::paint(art::kNight));
        if (place.x > 0 && place.y > 0 && isShown(at - Vec{1, 1})) {
            mesh.join(map.indexOf(place + abyss::Tile{-1, -1}), map.indexOf(place + abyss::Tile{0, -1}),
                      map.indexOf(place), map.indexOf(place + abyss::Tile{-1, 0}));
        }
    });
}

} // namespace es::game
