#include "map_model.hpp"

#include "views.hpp"

namespace es::game {
namespace {

using namespace spire;

QPointF placeOf(const Run& run, int index) {
    const Node& node = run.map.nodes[index];
    const int rows = run.map.rows();
    const int width = run.map.width(node.row);
    // A little cosmetic unevenness, the same each time that the map is shown.
    const double wobble =
        width == 1 ? 0 : static_cast<double>(scramble(run.setup.seed + index) % 100) / 1'000 - 0.05;
    return {(node.row + 0.5) / rows, (node.column + 0.5) / width + wobble};
}

} // namespace

void MapModel::travel(int node) {
    play_.send(Command::of(Command::Kind::Travel, node));
}

void MapModel::update(const Run& run) {
    name_ = qt(run.realmLabel().name);
    lore_ = qt(run.realmLabel().lore);
    rows_ = run.map.rows();
    const std::string& boss = run.content->encounters[run.boss].label.name;
    QList<NodeView> nodes;
    QList<TrailView> trails;
    int exits = 0;
    for (int i = 0; i < run.map.nodes.size(); ++i) {
        const Node& node = run.map.nodes[i];
        nodes.append({.place = placeOf(run, i),
                      .type = node.revealed ? qt(termOf(node.type).id) : QString(),
                      .name = node.revealed ? qt(node.type == NodeType::Boss ? boss : termOf(node.type).text)
                                            : QString(),
                      .visited = node.visited,
                      .current = i == run.node,
                      .exit = play_.allows(Command::of(Command::Kind::Travel, i)) ? ++exits : 0});
        for (const int next : run.map.exits(i)) {
            const Node& ahead = run.map.nodes[next];
            trails.append({placeOf(run, i), placeOf(run, next), node.visited && ahead.visited, i == run.node,
                           node.revealed && ahead.revealed});
        }
    }
    nodes_.assign(nodes);
    trails_.assign(trails);
    Q_EMIT changed();
}

} // namespace es::game
