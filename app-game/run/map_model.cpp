#include "run/map_model.hpp"

#include "art/chart.hpp"
#include "words.hpp"

#include <bitset>

namespace es::game {
namespace {

using namespace spire;

QPointF placeOf(const Run& run, int index) {
    const Node& node = run.map.nodes[index];
    const int width = run.map.width(node.row);
    // A little cosmetic unevenness, the same each time that the map is shown.
    const double wobble =
        width == 1 ? 0 : static_cast<double>(scramble(run.setup.seed + index) % 100) / 1'400 - 0.035;
    // The boss is drawn large, and takes the room of two rows.
    return {(node.row + (node.type == NodeType::Boss ? 1.1 : 0.5)) / (run.map.rows() + 1),
            (node.column + 0.5) / width + wobble};
}

/// Which nodes lead to which. Each leads to itself, and -1, before the first step, to all.
class Reach {
public:
    explicit Reach(const Map& map) : from_(map.nodes.size()) {
        for (int node = map.nodes.size() - 1; node >= 0; --node) {
            from_[node].set(node);
            for (const int next : map.exits(node)) {
                from_[node] |= from_[next];
            }
        }
    }
    bool operator()(int from, int to) const { return from < 0 || from_[from][to]; }

private:
    std::vector<std::bitset<std::size_t{kMaxMapRows} * kMaxMapWidth>> from_;
};

art::Trail trailOf(const Run& run, const Reach& reach, const std::vector<int>& marks, int from, int to) {
    if (run.map.nodes[from].visited && run.map.nodes[to].visited) {
        return art::Trail::Walked;
    }
    if (!reach(run.node, from)) {
        return art::Trail::Lost;
    }
    const auto onTheWay = [&](int mark) { return reach(mark, from) || reach(to, mark); };
    if (!marks.empty() && reach(to, marks.back()) && std::ranges::all_of(marks, onTheWay)) {
        return art::Trail::Marked;
    }
    return from == run.node ? art::Trail::Open : art::Trail::Ahead;
}

} // namespace

MapModel::MapModel(Play& play) : play_(play) {
    connect(&play, &Play::marked, this, [this] { update(*play_.run()); });
    QList<OptionView> kinds;
    for (const NodeType type : every<NodeType>()) {
        kinds.append({.label = Words::of(type), .icon = qt(termOf(type).id)});
    }
    kinds.back() = {.label = tr("Fog")};
    legend_.assign(kinds);
}

void MapModel::travel(int node) {
    play_.send(Command::of(Command::Kind::Travel, node));
}

std::vector<int> MapModel::marksAhead() const {
    const Run& run = *play_.run();
    std::vector<int> marks = play_.session() != nullptr ? play_.session()->marks() : std::vector<int>();
    std::erase_if(marks, [&, reach = Reach(run.map)](int node) {
        return !run.map.nodes.hasIndex(node) || node == run.node || !reach(run.node, node);
    });
    return marks;
}

void MapModel::mark(int node) {
    std::vector<int> marks = marksAhead();
    if (std::erase(marks, node) == 0) {
        std::erase_if(marks, [&, reach = Reach(play_.run()->map)](int other) {
            return !reach(other, node) && !reach(node, other);
        });
        marks.insert(std::ranges::lower_bound(marks, node), node);
    }
    play_.mark(std::move(marks));
}

void MapModel::update(const Run& run) {
    const Content& content = *run.content;
    const EncounterDef& boss = content.encounters[run.boss];
    const Reach reach(run.map);
    const std::vector<int> marks = marksAhead();
    art::Chart chart{.light = services::realmLook(content, run.realm).colour};
    QList<NodeView> nodes;
    int exits = 0;
    for (int i = 0; i < run.map.nodes.size(); ++i) {
        const Node& node = run.map.nodes[i];
        NodeView view{.place = placeOf(run, i),
                      .name = tr("Fog"),
                      .visited = node.visited,
                      .current = i == run.node,
                      .ahead = i != run.node && reach(run.node, i),
                      .marked = std::ranges::contains(marks, i),
                      .exit = play_.allows(Command::of(Command::Kind::Travel, i)) ? ++exits : 0};
        if (node.revealed) {
            view.type = qt(termOf(node.type).id);
            view.name = node.type == NodeType::Boss ? qt(boss.label.name) : Words::of(node.type);
        } else {
            chart.fog.append(view.place);
        }
        view.notes = noteOf(view.name, node.revealed ? Words::about(node.type)
                                                     : tr("It lifts as you come near, or at an Anchor."));
        nodes.append(view);
        for (const int next : run.map.exits(i)) {
            chart.trails.append({{view.place, placeOf(run, next)}, trailOf(run, reach, marks, i, next)});
        }
    }
    name_ = qt(run.realmLabel().name);
    lore_ = qt(run.realmLabel().lore);
    rows_ = run.map.rows();
    chart_ = {art::chart(chart)};
    const Index leader =
        std::ranges::max(boss.enemies, {}, [&](Index enemy) { return content.enemies[enemy].maxHp; });
    boss_ =
        nodes.back().type.isEmpty() ? FigureView() : creatureOf(services::enemyLook(content.enemies[leader]));
    nodes_.assign(nodes);
    Q_EMIT changed();
}

} // namespace es::game
