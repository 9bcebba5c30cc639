// The tiles of one floor: walls, sight, and how bodies move among them.
#pragma once

#include "abyss/model/geometry.hpp"
#include "base/fixed_vector.hpp"

#include <bitset>

namespace es::abyss {

inline constexpr float kTile = 32;
inline constexpr int kColumns = 80;
inline constexpr int kRows = 60;
inline constexpr int kTiles = kColumns * kRows;
inline constexpr int kRooms = 11;

struct Tile {
    int x = 0;
    int y = 0;

    static Tile under(Vec at) { return {static_cast<int>(at.x / kTile), static_cast<int>(at.y / kTile)}; }
    [[nodiscard]] Vec middle() const { return {(real(x) + 0.5F) * kTile, (real(y) + 0.5F) * kTile}; }
    [[nodiscard]] bool onMap() const { return x >= 0 && x < kColumns && y >= 0 && y < kRows; }
    [[nodiscard]] int index() const { return y * kColumns + x; }
    Tile operator+(Tile step) const { return {x + step.x, y + step.y}; }
    bool operator==(const Tile&) const = default;
};
inline constexpr auto kSides = std::to_array<Tile>({{0, -1}, {1, 0}, {0, 1}, {-1, 0}});

struct Room {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] Tile centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] Vec middle() const { return Vec{real(2 * x + width), real(2 * y + height)} * (kTile / 2); }
    [[nodiscard]] bool holds(Tile tile) const {
        return tile.x >= x && tile.x < x + width && tile.y >= y && tile.y < y + height;
    }
    [[nodiscard]] Room grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

    template <class Visit>
    void eachTile(const Visit& visit) const {
        for (int row = y; row < y + height; ++row) {
            for (int column = x; column < x + width; ++column) {
                visit(Tile{column, row});
            }
        }
    }
};

using TileSet = std::bitset<kTiles>;

struct Floor {
    TileSet open;
    TileSet seen;
    /// The hero starts in the first, and the stairs are in the last. A lair has one.
    FixedVector<Room, kRooms> rooms;
    /// Solid rock until its wall is broken.
    Room vault;
    Tile secret;
    int secretHp = 0;

    [[nodiscard]] bool solid(Tile tile) const { return !tile.onMap() || !open[tile.index()]; }
    [[nodiscard]] bool solid(Vec at) const { return solid(Tile::under(at)); }
    [[nodiscard]] bool hides(Vec at) const { return secretHp > 0 && vault.holds(Tile::under(at)); }

    void carve(Room room);
    void openVault();
    /// Marks the room that a tile is in as seen, or else the tiles next to it.
    void reveal(Tile around);

    /// How far a ray gets, in steps of 8 pixels, before it meets a wall.
    [[nodiscard]] float ray(Vec from, Vec way, float most) const;
    [[nodiscard]] bool sees(Vec from, Vec to) const;
    [[nodiscard]] bool fits(Vec at, float radius) const;
    /// Out of the walls that it overlaps, in two passes.
    [[nodiscard]] Vec pushedOut(Vec at, float radius) const;
    /// Where a body that fits at `from` ends up, along the walls, however long the step.
    [[nodiscard]] Vec slide(Vec from, Vec step, float radius) const;
    /// The place furthest along `step` at which the body fits, with no wall between.
    [[nodiscard]] Vec blink(Vec from, Vec step, float radius) const;
};

inline constexpr std::int16_t kUnreached = INT16_MAX;
using Distances = std::array<std::int16_t, kTiles>;
/// The steps from each tile to `goal`.
Distances distancesTo(const Floor& floor, Tile goal);

} // namespace es::abyss
