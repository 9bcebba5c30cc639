// Finds the enemies near a point without asking them all.
#pragma once

#include "abyss/rules/descent.hpp"

namespace es::abyss {

class Crowd {
public:
    /// Sorts the enemies into cells. They may move a little afterwards.
    void gather(std::span<const Enemy> enemies) {
        first_.fill(0);
        widest_ = 0;
        for (std::size_t i = 0; i < enemies.size(); ++i) {
            const Tile cell = cellOf(enemies[i].at);
            next_[i] = std::exchange(first_[cell.y * kSide + cell.x], static_cast<std::int16_t>(i + 1));
            widest_ = std::max(widest_, enemies[i].radius);
        }
    }

    /// Calls `visit(place)` for at least each enemy whose body is within `reach`.
    template <class Visit>
    void eachNear(Vec at, float reach, const Visit& visit) const {
        const Vec corner{reach + widest_, reach + widest_};
        const Tile from = cellOf(at - corner);
        const Tile to = cellOf(at + corner);
        Room{from.x, from.y, to.x - from.x + 1, to.y - from.y + 1}.eachTile([&](Tile cell) {
            for (int entry = first_[cell.y * kSide + cell.x]; entry != 0; entry = next_[entry - 1]) {
                visit(entry - 1);
            }
        });
    }

private:
    static constexpr int kSide = kColumns / 2;

    static Tile cellOf(Vec at) {
        const Tile cell = Tile::under(at * 0.5F);
        return {std::clamp(cell.x, 0, kSide - 1), std::clamp(cell.y, 0, kRows / 2 - 1)};
    }

    // Each holds an enemy's place and 1, or 0 at the end of a cell's list.
    std::array<std::int16_t, kTiles / 4> first_;
    std::array<std::int16_t, kMaxEnemies> next_;
    float widest_ = 0;
};

} // namespace es::abyss
