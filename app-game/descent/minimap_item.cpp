#include "descent/minimap_item.hpp"

#include "art/light.hpp"

namespace es::game {

MinimapItem::MinimapItem(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    for (const auto changed : {&QQuickItem::visibleChanged, &QQuickItem::widthChanged}) {
        connect(this, changed, this, &QQuickItem::polish);
    }
}

void MinimapItem::setPlay(DescentPlay* play) {
    play_ = play;
    connect(play, &DescentPlay::advanced, this, &QQuickItem::polish);
    polish();
    Q_EMIT playChanged();
}

void MinimapItem::updatePolish() {
    using abyss::Tile;
    // It shows at least this many tiles across and down, and grows with what has been seen.
    constexpr QMargins kLeast(16, 12, 16, 12);
    mesh_.clear();
    update();
    if (!play_ || !play_->active() || !isVisible()) {
        return;
    }
    const abyss::Descent& descent = play_->descent();
    const abyss::TileSet& seen = descent.floor.seen;
    QList<QRect> runs;
    const Tile start = descent.floor.rooms[0].centre();
    QRect whole = QRect(start.x, start.y, 1, 1) + kLeast;
    for (int y = 0; y < abyss::kRows; ++y) {
        for (int x = 0, run = 0; x < abyss::kColumns; ++x) {
            if (seen[Tile{x, y}.index()]) {
                ++run;
            } else if (run > 0) {
                whole |= runs.emplace_back(x - run, y, run, 1);
                run = 0;
            }
        }
    }
    const float scale = real(std::min(width() / whole.width(), height() / whole.height()));
    const QPointF middle = QRectF(whole).center();
    const auto placed = [&](Vec tiles) {
        return (tiles - Vec{real(middle.x()), real(middle.y())}) * scale +
               Vec{real(width()), real(height())} * 0.5F;
    };
    const Ink ground = Ink::paint(art::paled(QColor(descent.biome().label.colour.c_str()), 0.2), 0.6F);
    for (const QRect& run : runs) {
        mesh_.box(placed({real(run.x()), real(run.y())}), Vec{real(run.width()), 1} * scale, ground);
    }
    const auto mark = [&](Vec at, const QColor& colour, float size) {
        if (const Tile tile = Tile::under(at); tile.onMap() && seen[tile.index()]) {
            const Vec place = placed(at * (1 / abyss::kTile));
            const float reach = size * (1.8F + real(width()) / 200);
            mesh_.shard(place, {0, 1}, reach + 1.5F, reach + 1.5F, Ink::paint(art::kNight));
            mesh_.shard(place, {0, 1}, reach, reach, Ink::paint(colour));
        }
    };
    for (const abyss::Enemy& enemy : descent.enemies) {
        if (enemy.awake()) {
            mark(enemy.at, {255, 90, 100}, 0.8F);
        }
    }
    for (const abyss::Prop& prop : descent.props) {
        if (!prop.used && prop.kind != abyss::PropKind::Torch) {
            const bool stairs = prop.kind == abyss::PropKind::Stairs;
            mark(prop.at,
                 stairs ? art::kGold
                        : (prop.kind == abyss::PropKind::Orb ? QColor(134, 224, 160) : QColor(127, 214, 232)),
                 stairs ? 1.8F : 1);
        }
    }
    mark(descent.hero.at, Qt::white, 1.4F);
}

QSGNode* MinimapItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    auto* node = old != nullptr ? static_cast<QSGGeometryNode*>(old) : Mesh::makeNode();
    mesh_.copyTo(*node);
    return node;
}

} // namespace es::game
