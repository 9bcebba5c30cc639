// A realm's map: rows of nodes, paths between neighbouring rows, and the fog over them.
#pragma once

#include "base/fixed_vector.hpp"
#include "base/rng.hpp"
#include "spire/model/content.hpp"

namespace es::spire {

struct Node {
    NodeType type;
    std::uint8_t row;
    std::uint8_t column;
    /// A bit for each column of the next row that a path leads to.
    std::uint8_t paths;
    bool revealed;
    bool visited;
};

struct Map {
    /// Row by row: the start is first and the boss is last.
    FixedVector<Node, kMaxMapRows * kMaxMapWidth> nodes{};

    [[nodiscard]] bool leadsTo(int from, int to) const {
        return nodes.hasIndex(to) && (from < 0 ? to == 0
                                               : nodes[to].row == nodes[from].row + 1 &&
                                                     (nodes[from].paths >> nodes[to].column & 1U) != 0);
    }
    /// The nodes that a path leads to; from -1, before the first step, that is the start.
    [[nodiscard]] FixedVector<int, kMaxMapWidth> exits(int from) const;
    [[nodiscard]] int rows() const { return nodes[nodes.size() - 1].row + 1; }
    [[nodiscard]] int width(int row) const;

    /// Reveals what lies up to `rows` steps ahead of a node.
    void reveal(int from, int rows);
    void revealAll();
};

inline Rng mapStream(std::uint64_t seed, int realm) {
    return Rng(seed).fork("realm", realm);
}

/// Every node lies on a path from the start to the boss, and no two paths cross.
void generate(Map& map, const RealmDef& realm, int extraEliteWeight, Rng rng);

/// A node for each step, in one line and without fog.
void generate(Map& map, const TutorialDef& tutorial);

} // namespace es::spire
