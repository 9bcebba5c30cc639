// The floor, the walls and what stands still on them.
#include "descent/scene/scene.hpp"

namespace es::game {

using abyss::kTile;
using abyss::PropKind;
using abyss::Tile;

bool Scene::drawn(Tile tile) const {
    bool near = false;
    abyss::Room{tile.x, tile.y, 1, 1}.grown(1).eachTile(
        [&](Tile other) { near = near || !descent_.floor.solid(other); });
    return near;
}

void Scene::drawTile(Tile tile) {
    const abyss::Floor& floor = descent_.floor;
    if (floor.solid(tile)) {
        if (drawn(tile)) {
            layers_.terrain.add(
                Atlas::tileOf(atlas_.walls, {tile.x + 3 * tile.y, floor.solid(tile + Tile{0, 1}) ? 0 : 1}),
                tile.middle());
        }
        return;
    }
    layers_.terrain.add(Atlas::tileOf(atlas_.paving, tile), tile.middle());
    for (const Tile side : abyss::kSides) {
        if (floor.solid(tile + side)) {
            const Vec out{real(side.x), real(side.y)};
            const Vec edge = tile.middle() + out * (kTile / 2);
            const Vec along = sideways(out) * (kTile / 2);
            const auto strip = [&](float depth, const Ink& ink) {
                layers_.ground.quad(
                    {edge - along, edge + along, edge + along - out * depth, edge - along - out * depth}, ink,
                    {});
            };
            // A shadow on the floor, and a rim of light on the wall.
            strip(side.y < 0 ? 16 : 9, Ink::paint(art::kNight, 0.7F));
            if (side.y >= 0) {
                strip(-6, Ink::light(atlas_.stone, 0.62F) + Ink::light(Qt::white, 0.14F));
            }
        }
    }
}

void Scene::drawDecor() {
    const abyss::Floor& floor = descent_.floor;
    for (const abyss::Room& room : floor.rooms) {
        if (shows(room.middle(), 5 * kTile) && std::min(room.width, room.height) > 6) {
            (descent_.inLair ? layers_.figures : layers_.terrain)
                .add(atlas_.sigil, room.middle(), descent_.inLair ? Vec{2, 2} : Vec{1, 1});
        }
    }
    tiles_.eachTile([&](Tile tile) {
        const std::uint64_t lot = scramble(static_cast<std::uint64_t>(tile.index()) +
                                           (static_cast<std::uint64_t>(descent_.depth) << 16));
        if (lot % 7 == 0 && !floor.solid(tile) &&
            std::ranges::any_of(abyss::kSides, [&](Tile side) { return floor.solid(tile + side); })) {
            layers_.terrain.add(atlas_.crystals[lot / 7 % atlas_.crystals.size()], tile.middle());
        }
    });
    if (floor.secretHp > 0) {
        layers_.terrain.add(atlas_.cracks, floor.secret.middle());
    }
    for (const abyss::Prop& prop : descent_.props) {
        if (shows(prop.at, 2 * kTile) && !floor.hides(prop.at)) {
            drawProp(prop);
        }
    }
}

void Scene::drawProp(const abyss::Prop& prop) {
    const Vec bob{0, 2 * wave(2.4F, prop.at.x)};
    Mesh& glow = layers_.glow;
    switch (prop.kind) {
    case PropKind::Torch: {
        const QColor colour =
            descent_.floor.vault.holds(Tile::under(prop.at)) ? QColor(150, 200, 255) : flame_;
        const float flicker = 1 + 0.14F * wave(11, prop.at.x) * wave(4.3F, prop.at.y);
        const Vec up = rotated(Vec{0, -1}, 0.12F * wave(7, prop.at.x));
        layers_.figures.add(atlas_.brazier, prop.at);
        glow.glow(prop.at + up * 9, 28 * flicker, Ink::light(colour, 0.6F));
        glow.shard(prop.at + up * 11, up, 9 * flicker, 5, Ink::paint(colour, 0.9F));
        glow.shard(prop.at + up * 9, up, 5 * flicker, 2.4F, Ink::light(Qt::white));
        break;
    }
    case PropKind::Tablet:
        layers_.figures.add(atlas_.tablet, prop.at - Vec{0, 6});
        glow.glow(prop.at, 30, Ink::light({127, 214, 232}, prop.used ? 0 : 0.3F + 0.05F * bob.y));
        break;
    case PropKind::Reliquary:
        layers_.figures.add(atlas_.reliquary[prop.used ? 1 : 0], prop.at - Vec{0, 4});
        glow.glow(prop.at, 46, Ink::light(art::kGold, prop.used ? 0 : 0.3F + 0.05F * bob.y));
        break;
    case PropKind::Stairs:
        layers_.figures.add(atlas_.stairs, prop.at);
        glow.ring(prop.at, 30 + bob.y, 6, Ink::light(art::kGold, 0.4F));
        break;
    case PropKind::Orb:
        if (!prop.used) {
            layers_.words.add(atlas_.orb, prop.at + bob);
            glow.glow(prop.at + bob, 20, Ink::light({255, 116, 128}, 0.45F));
        }
    }
}

} // namespace es::game
