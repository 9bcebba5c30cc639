#include "abyss/floor/generate.hpp"

#include <numeric>

namespace es::abyss {
namespace {

// Each room has a cell of a grid to itself, and one cell stays empty. The margin leaves space for the vault.
constexpr int kAcross = 4;
constexpr int kCells = 12;
constexpr Tile kCell{16, 14};
constexpr int kMargin = 8;
constexpr int kVaultSide = 5;
static_assert(kCells == kRooms + 1);

Room roomIn(int cell, Rng& rng) {
    const int width = rng.between(6, 12);
    const int height = rng.between(6, 11);
    const int x = kMargin + cell % kAcross * kCell.x + rng.between(1, kCell.x - width - 2);
    return {x, kMargin + cell / kAcross * kCell.y + rng.between(1, kCell.y - height - 2), width, height};
}

/// Two tiles wide: first across, then up or down.
void dig(Layout& layout, Tile from, Tile to) {
    layout.floor.carve({std::min(from.x, to.x) - 1, from.y - 1, std::abs(to.x - from.x) + 2, 2});
    layout.floor.carve({to.x - 1, std::min(from.y, to.y) - 1, 2, std::abs(to.y - from.y) + 2});
    layout.corridors.push({from, to});
}

/// A random spanning tree of neighbouring cells, and the first links that close a loop.
void join(Layout& layout, const std::array<Room, kCells>& rooms, int empty, Rng& rng) {
    FixedVector<std::pair<int, int>, 2 * kCells> links;
    for (int cell = 0; cell < kCells; ++cell) {
        for (const int other : {cell % kAcross < kAcross - 1 ? cell + 1 : kCells, cell + kAcross}) {
            if (other < kCells && cell != empty && other != empty) {
                links.insert(rng.below(links.size() + 1), {cell, other});
            }
        }
    }
    std::array<int, kCells> group{};
    std::ranges::iota(group, 0);
    int loops = 0;
    for (const auto& [a, b] : links) {
        if (group[a] != group[b] || loops++ < kLoops) {
            std::ranges::replace(group, int{group[a]}, int{group[b]});
            dig(layout, rooms[a].centre(), rooms[b].centre());
        }
    }
}

/// Of all places round the rooms with enough untouched rock, one at random.
void hideVault(Floor& floor, Rng& rng) {
    int found = 0;
    for (const Room& room : floor.rooms) {
        for (const Tile side : kSides) {
            Tile wall = room.centre();
            while (room.holds(wall)) {
                wall = wall + side;
            }
            const Room vault = Room{wall.x + 3 * side.x, wall.y + 3 * side.y, 1, 1}.grown(kVaultSide / 2);
            bool rock = true;
            vault.grown(1).eachTile([&](Tile tile) { rock = rock && tile.onMap() && floor.solid(tile); });
            if (rock && rng.below(++found) == 0) {
                floor.vault = vault;
                floor.secret = wall;
            }
        }
    }
    assert(found > 0);
}

} // namespace

Layout generateFloor(Rng& rng, int secretHp) {
    Layout layout{};
    Floor& floor = layout.floor;
    std::array<Room, kCells> rooms;
    const int empty = rng.below(kCells);
    for (int cell = 0; cell < kCells; ++cell) {
        if (cell != empty) {
            floor.carve(floor.rooms.push(rooms[cell] = roomIn(cell, rng)));
        }
    }
    join(layout, rooms, empty, rng);
    const Distances steps = distancesTo(floor, floor.rooms[rng.below(kRooms)].centre());
    std::ranges::sort(floor.rooms, {}, [&](const Room& room) {
        return std::pair(steps[room.centre().index()], room.centre().index());
    });
    hideVault(floor, rng);
    floor.secretHp = secretHp;
    return layout;
}

Floor generateLair() {
    constexpr Room kHall{28, 22, 24, 16};
    Floor floor{};
    floor.rooms.push(kHall);
    // Its corners are cut in steps.
    for (int cut = 0; cut < 3; ++cut) {
        floor.carve({kHall.x + cut, kHall.y + 2 - cut, kHall.width - 2 * cut, kHall.height - 2 * (2 - cut)});
    }
    floor.seen = floor.open;
    return floor;
}

} // namespace es::abyss
