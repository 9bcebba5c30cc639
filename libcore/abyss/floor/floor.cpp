#include "abyss/floor/floor.hpp"

namespace es::abyss {
namespace {

constexpr float kRayStep = 8;
/// Rounding leaves a body that was pushed out this much in a wall.
constexpr float kSlack = 0.05F;

/// Calls `visit(tile)` for each wall under the square round a body.
template <class Visit>
void eachWallNear(const Floor& floor, Vec at, float radius, const Visit& visit) {
    const Tile first = Tile::under(at - Vec{radius, radius});
    const Tile last = Tile::under(at + Vec{radius, radius});
    Room{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}.eachTile([&](Tile tile) {
        if (floor.solid(tile)) {
            visit(tile);
        }
    });
}

Vec nearestIn(Tile tile, Vec at) {
    return {std::clamp(at.x, real(tile.x) * kTile, real(tile.x + 1) * kTile),
            std::clamp(at.y, real(tile.y) * kTile, real(tile.y + 1) * kTile)};
}

} // namespace

void Floor::carve(Room room) {
    room.eachTile([&](Tile tile) { open[tile.index()] = true; });
}

void Floor::openVault() {
    secretHp = 0;
    carve(vault);
    carve({secret.x, secret.y, 1, 1});
}

void Floor::reveal(Tile around) {
    const Room* room =
        std::ranges::find_if(rooms, [&](const Room& each) { return each.grown(1).holds(around); });
    (room != rooms.end() ? *room : Room{around.x, around.y, 1, 1}).grown(2).eachTile([&](Tile tile) {
        if (!solid(tile)) {
            seen[tile.index()] = true;
        }
    });
}

float Floor::ray(Vec from, Vec way, float most) const {
    for (int step = 1; real(step) * kRayStep < most; ++step) {
        if (solid(from + way * (real(step) * kRayStep))) {
            return real(step) * kRayStep;
        }
    }
    return most;
}

bool Floor::sees(Vec from, Vec to) const {
    const float distance = length(to - from);
    return ray(from, unit(to - from), distance) == distance;
}

bool Floor::fits(Vec at, float radius) const {
    bool clear = true;
    eachWallNear(*this, at, radius,
                 [&](Tile wall) { clear = clear && !within(at, nearestIn(wall, at), radius - kSlack); });
    return clear;
}

Vec Floor::pushedOut(Vec at, float radius) const {
    for (int pass = 0; pass < 2; ++pass) {
        eachWallNear(*this, at, radius, [&](Tile wall) {
            const Vec away = at - nearestIn(wall, at);
            if (const float distance = length(away); distance > 0 && distance < radius) {
                at += away * ((radius - distance) / distance);
            }
        });
    }
    return at;
}

Vec Floor::slide(Vec from, Vec step, float radius) const {
    // Shorter than any body's radius, so that no middle ever gets into a wall.
    constexpr float kLongest = 7;
    const int parts = within(step, {}, kLongest) ? 1 : static_cast<int>(length(step) / kLongest) + 1;
    for (int part = 0; part < parts; ++part) {
        Vec next = from + step * (1 / real(parts));
        if (!fits(next, radius)) {
            next = pushedOut(next, radius);
            // A gap that is too narrow pushes from both sides.
            if (!fits(next, radius)) {
                break;
            }
        }
        from = next;
    }
    return from;
}

Vec Floor::blink(Vec from, Vec step, float radius) const {
    const Vec way = unit(step);
    const float furthest = ray(from, way, length(step));
    for (int back = 0; real(back) * kRayStep < furthest; ++back) {
        if (const Vec there = from + way * (furthest - real(back) * kRayStep); fits(there, radius)) {
            return there;
        }
    }
    return from;
}

Distances distancesTo(const Floor& floor, Tile goal) {
    Distances steps;
    steps.fill(kUnreached);
    FixedVector<Tile, kTiles> queue;
    steps[queue.push(goal).index()] = 0;
    for (int next = 0; next < queue.size(); ++next) {
        for (const Tile side : kSides) {
            if (const Tile tile = queue[next] + side;
                !floor.solid(tile) && steps[tile.index()] == kUnreached) {
                steps[queue.push(tile).index()] = static_cast<std::int16_t>(steps[queue[next].index()] + 1);
            }
        }
    }
    return steps;
}

} // namespace es::abyss
