#include "spire/run/map.hpp"

#include <numeric>

namespace es::spire {
namespace {

/// The weights of the node types, added up as far as each.
using Odds = std::array<int, kCount<NodeType>>;

Odds oddsOf(Odds weights, int eliteWeight) {
    weights[ordinal(NodeType::Elite)] = eliteWeight;
    std::partial_sum(weights.begin(), weights.end(), weights.begin());
    return weights;
}

NodeType pickType(const Odds& odds, Rng& rng) {
    int type = ordinal(NodeType::Combat);
    if (odds.back() > 0) {
        const int roll = rng.below(odds.back());
        for (type = 0; odds[type] <= roll;) {
            ++type;
        }
    }
    return static_cast<NodeType>(type);
}

int nextRowStart(const Map& map, int node) {
    do {
        ++node;
    } while (node < map.nodes.size() && map.nodes[node].column != 0);
    return node;
}

/// Walks both rows from left to right, joining the two nodes it stands on. A step along one row only is
/// a branch; a step along both leaves two lanes side by side.
void connect(Node* row, int width, int nextWidth, int branchPercent, Dice dice) {
    int from = 0;
    int to = 0;
    row[0].paths = 1;
    while (from < width - 1 || to < nextWidth - 1) {
        if (from == width - 1) {
            ++to;
        } else if (to == nextWidth - 1) {
            ++from;
        } else if (const int roll = dice.below(200); roll < 2 * branchPercent) {
            ++(roll % 2 == 0 ? from : to);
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
    const int first = nextRowStart(*this, from);
    for (std::uint32_t paths = from < 0 ? 1 : nodes[from].paths; paths != 0; paths &= paths - 1) {
        if (const int to = first + std::countr_zero(paths); leadsTo(from, to)) {
            found.push(to);
        }
    }
    return found;
}

int Map::width(int row) const {
    return static_cast<int>(std::ranges::count(nodes, row, &Node::row));
}

void Map::reveal(int from, int rows) {
    std::uint32_t reached = from < 0 ? 1 : nodes[from].paths;
    for (Node* node = nodes.begin() + nextRowStart(*this, from); rows > 0 && node != nodes.end(); --rows) {
        std::uint32_t onward = 0;
        do {
            if ((reached >> node->column & 1U) != 0) {
                node->revealed = true;
                onward |= node->paths;
            }
            ++node;
        } while (node != nodes.end() && node->column != 0);
        reached = onward;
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
    const int elites = realm.weights[ordinal(NodeType::Elite)];
    const Odds early = oddsOf(realm.weights, 0);
    const Odds later = oddsOf(realm.weights, elites == 0 ? 0 : std::max(elites + extraEliteWeight, 0));
    int previousWidth = 1;
    map.nodes.push({NodeType::Combat, 0, 0, 0, true, false});
    for (int row = 1; row < realm.rows; ++row) {
        const bool last = row == realm.rows - 1;
        const int width = last ? 1 : rng.between(realm.minWidth, realm.maxWidth);
        connect(map.nodes.end() - previousWidth, previousWidth, width, realm.branchPercent, Dice(rng));
        for (int column = 0; column < width; ++column) {
            map.nodes.push({last ? NodeType::Boss : pickType(row < realm.firstEliteRow ? early : later, rng),
                            static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(column), 0, last,
                            false});
        }
        previousWidth = width;
    }
}

} // namespace es::spire
