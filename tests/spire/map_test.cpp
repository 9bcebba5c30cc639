#include "services/modes.hpp"
#include "spire/compile/compile.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::spire;

namespace {

constexpr int kSeeds = 10'000;

/// Every node is reached from the start, and every node but the boss leads on.
bool connected(const Map& map) {
    std::vector<bool> reached(map.nodes.size());
    reached[0] = true;
    for (int node = 0; node < map.nodes.size(); ++node) {
        if (!reached[node] || map.exits(node).empty() != (node == map.nodes.size() - 1)) {
            return false;
        }
        for (const int next : map.exits(node)) {
            reached[next] = true;
        }
    }
    return map.nodes[0].type == NodeType::Combat && map.nodes[map.nodes.size() - 1].type == NodeType::Boss;
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyNodeLiesOnAPathFromStartToBoss() {
        std::vector<RealmDef> realms = compile(services::shippedContent())->realms;
        realms.push_back({.rows = kMaxMapRows, .minWidth = 1, .maxWidth = kMaxMapWidth, .branchPercent = 0});
        realms.push_back({.rows = 2, .minWidth = 2, .maxWidth = 3, .branchPercent = 100});
        Map map;
        for (const RealmDef& realm : realms) {
            for (int seed = 0; seed < kSeeds; ++seed) {
                generate(map, realm, 0, Rng(seed).fork("realm"));
                QVERIFY2(connected(map), qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }

    void shippedRealmsFollowTheStandardWeights() {
        constexpr std::array kPercent{45, 12, 15, 8, 10, 5, 5};
        const auto content = compile(services::shippedContent());
        QCOMPARE(content->realms.size(), 3U);
        Map map;
        for (const RealmDef& realm : content->realms) {
            std::array<int, kCount<NodeType>> seen{};
            int total = 0;
            for (int seed = 0; seed < kSeeds / 4; ++seed) {
                generate(map, realm, 0, Rng(seed));
                for (const Node& node : map.nodes) {
                    const bool inner = node.row > 0 && node.type != NodeType::Boss;
                    QVERIFY(!inner || (map.width(node.row) >= 2 && map.width(node.row) <= 3));
                    QVERIFY(node.type != NodeType::Elite ||
                            std::cmp_greater_equal(node.row, realm.firstEliteRow));
                    seen[ordinal(node.type)] +=
                        inner && std::cmp_greater_equal(node.row, realm.firstEliteRow) ? 1 : 0;
                    total += inner && std::cmp_greater_equal(node.row, realm.firstEliteRow) ? 1 : 0;
                }
            }
            for (int type = 0; type < std::ssize(kPercent); ++type) {
                QCOMPARE_LT(std::abs(100.0 * seen[type] / total - kPercent[type]), 0.8);
            }
        }
    }

    void aVisitLiftsTheFogFromTheNextNodesOnly() {
        const Run run = test::runAt(NodeType::Combat);
        QCOMPARE(run.node, 0);
        for (const Node& node : run.map.nodes) {
            QCOMPARE(node.revealed, node.row <= 1 || node.type == NodeType::Boss);
        }
    }

    void anAnchorLiftsAllOfIt() {
        const Run run = test::runAt(NodeType::Anchor);
        QCOMPARE(run.room, Room::Anchor);
        QVERIFY(std::ranges::all_of(run.map.nodes, &Node::revealed));
    }
};

QTEST_APPLESS_MAIN(MapTest)
#include "map_test.moc"

#include <utility>
