#include "spire/run/map.hpp"

namespace es::spire {
namespace {

NodeType pickType(const RealmDef& realm, int row, int extraEliteWeight, Rng& rng) {
    if (row == 0 || row == realm.rows - 1) {
        return row == 0 ? NodeType::Combat : NodeType::Boss;
    }
    const int picked = rng.weighted(kCount<NodeType>, [&](int type) {
        if (type != ordinal(NodeType::Elite) || realm.weights[type] == 0) {
            return realm.weights[type];
        }
        return row < realm.firstEliteRow ? 0 : std::max(realm.weights[type] + extraEliteWeight, 0);
    });
    return picked < 0 ? NodeType::Combat : static_cast<NodeType>(picked);
}

/// Walks both rows from left to right, joining the two nodes it stands on. A step along one row only is
/// a branch; a step along both leaves two lanes side by side.
void connect(Node* row, int width, int nextWidth, int branchPercent, Rng& rng) {
    int from = 0;
    int to = 0;
    row[0].paths = 1;
    while (from < width - 1 || to < nextWidth - 1) {
        if (from == width - 1) {
            ++to;
        } else if (to == nextWidth - 1) {
            ++from;
        } else if (rng.percent(branchPercent)) {
            ++(rng.percent(50) ? from : to);
        } else {
            ++from;
            ++to;
        }
        row[from].paths |= 1U << to;
    }
}

} // namespace

FixedVector<int, kMaxMapWidth> Map::exits(int from) const {
    FixedVector<int, kMaxMapWidth> found{};
    for (int to = from + 1; to < std::min(nodes.size(), from + 2 * kMaxMapWidth) && !found.full(); ++to) {
        if (from < 0 ? to == 0 : leadsTo(from, to)) {
            found.push(to);
        }
    }
    return found;
}

int Map::width(int row) const {
    return static_cast<int>(std::ranges::count(nodes, row, &Node::row));
}

void Map::reveal(int from, int rows) {
    if (rows > 0) {
        for (const int next : exits(from)) {
            nodes[next].revealed = true;
            reveal(next, rows - 1);
        }
    }
}

void Map::revealAll() {
    for (Node& node : nodes) {
        node.revealed = true;
    }
}

void generate(Map& map, const TutorialDef& tutorial) {
    map.nodes.clear();
    for (const TutorialStep& step : tutorial.steps) {
        const std::uint8_t paths = step.type == NodeType::Boss ? 0 : 1;
        map.nodes.push({step.type, static_cast<std::uint8_t>(map.nodes.size()), 0, paths, true, false});
    }
}

void generate(Map& map, const RealmDef& realm, int extraEliteWeight, Rng rng) {
    map.nodes.clear();
    int previousWidth = 0;
    for (int row = 0; row < realm.rows; ++row) {
        const bool single = row == 0 || row == realm.rows - 1;
        const int width = single ? 1 : rng.between(realm.minWidth, realm.maxWidth);
        if (row > 0) {
            connect(map.nodes.end() - previousWidth, previousWidth, width, realm.branchPercent, rng);
        }
        for (int column = 0; column < width; ++column) {
            map.nodes.push({pickType(realm, row, extraEliteWeight, rng), static_cast<std::uint8_t>(row),
                            static_cast<std::uint8_t>(column), 0, single, false});
        }
        previousWidth = width;
    }
}

} // namespace es::spire
