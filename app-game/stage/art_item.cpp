#include "stage/art_item.hpp"

#include "stage/easel.hpp"

#include <QQuickWindow>
#include <QSGImageNode>

namespace es::game {

ArtItem::ArtItem(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(this, &ArtItem::orderChanged, this, &QQuickItem::polish);
    for (const auto changed :
         {&QQuickItem::visibleChanged, &QQuickItem::widthChanged, &QQuickItem::heightChanged}) {
        connect(this, changed, this, &QQuickItem::polish);
    }
}

void ArtItem::updatePolish() {
    update();
    if (art_.blank() || size().isEmpty()) {
        show({}, {});
        return;
    }
    const Order order{art_.artwork, size(), density_};
    const QString key = order.key();
    if (!isVisible() || key == shown_ || awaited_) {
        return;
    }
    Easel& easel = Easel::instance();
    if (const QImage kept = easel.kept(key); !kept.isNull() || immediate_) {
        show(key, kept.isNull() ? easel.paintNow(order) : kept);
        return;
    }
    // One order at a time, so that resizing a window does not queue a picture for every size on the way.
    awaited_ = true;
    easel.paintLater(order, this, [this, key](const QImage& image) {
        awaited_ = false;
        show(key, image);
        polish();
    });
}

void ArtItem::show(const QString& key, const QImage& image) {
    const bool wasReady = ready();
    shown_ = key;
    fresh_ = image;
    if (wasReady != ready()) {
        Q_EMIT readyChanged();
    }
}

QSGNode* ArtItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    auto* node = static_cast<QSGImageNode*>(old);
    if (!ready() || !fresh_.isNull()) {
        delete std::exchange(node, nullptr);
    }
    if (!fresh_.isNull()) {
        node = window()->createImageNode();
        node->setTexture(window()->createTextureFromImage(fresh_, QQuickWindow::TextureCanUseAtlas));
        node->setOwnsTexture(true);
        node->setSourceRect(fresh_.rect());
        fresh_ = {};
    }
    if (node != nullptr) {
        node->setFiltering(smooth() ? QSGTexture::Linear : QSGTexture::Nearest);
        node->setRect(boundingRect());
    } else if (ready()) {
        // The scene graph has dropped its textures.
        shown_.clear();
        QMetaObject::invokeMethod(this, &QQuickItem::polish, Qt::QueuedConnection);
    }
    return node;
}

} // namespace es::game
