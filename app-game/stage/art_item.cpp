#include "stage/art_item.hpp"

#include "stage/easel.hpp"

#include <QQuickWindow>
#include <QSGImageNode>

namespace es::game {

namespace {

/// Rectangles that cover all of the image that is not clear.
QList<QRect> patchesOf(const QImage& image) {
    constexpr int kFaintest = 2;
    const int side = std::max(image.height() / 12, 4);
    const auto shows = [&](const QRect& tile) {
        for (int y = tile.top(); y <= tile.bottom(); ++y) {
            const QRgb* row = reinterpret_cast<const QRgb*>(image.constScanLine(y)) + tile.left();
            if (std::any_of(row, row + tile.width(), [](QRgb pixel) { return qAlpha(pixel) >= kFaintest; })) {
                return true;
            }
        }
        return false;
    };
    QList<QRect> patches;
    for (int y = 0; y < image.height(); y += side) {
        bool running = false;
        for (int x = 0; x < image.width(); x += side) {
            const QRect tile = QRect(x, y, side, side) & image.rect();
            const bool continues = std::exchange(running, shows(tile));
            if (running && continues) {
                patches.back() |= tile;
            } else if (running) {
                patches.append(tile);
            }
        }
    }
    return patches;
}

/// One texture, drawn in one or more patches.
class PictureNode : public QSGNode {
public:
    PictureNode(QQuickWindow& window, const QImage& image, const QList<QRect>& patches)
        : texture_(window.createTextureFromImage(image, QQuickWindow::TextureCanUseAtlas)),
          pixels_(image.size()) {
        for (const QRect& patch : patches) {
            QSGImageNode* node = window.createImageNode();
            node->setTexture(texture_.get());
            node->setSourceRect(patch);
            appendChildNode(node);
        }
    }

    void place(QSizeF size, bool smooth) {
        const QTransform spread =
            QTransform::fromScale(size.width() / pixels_.width(), size.height() / pixels_.height());
        for (QSGNode* child = firstChild(); child != nullptr; child = child->nextSibling()) {
            auto* node = static_cast<QSGImageNode*>(child);
            node->setFiltering(smooth ? QSGTexture::Linear : QSGTexture::Nearest);
            node->setRect(spread.mapRect(node->sourceRect()));
        }
    }

private:
    std::unique_ptr<QSGTexture> texture_;
    QSize pixels_;
};

} // namespace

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
    auto* node = static_cast<PictureNode*>(old);
    if (!ready() || !fresh_.isNull()) {
        delete std::exchange(node, nullptr);
    }
    if (!fresh_.isNull()) {
        node = new PictureNode(*window(), fresh_, sparse_ ? patchesOf(fresh_) : QList{fresh_.rect()});
        fresh_ = {};
    }
    if (node != nullptr) {
        node->place(size(), smooth());
    } else if (ready()) {
        // The scene graph has dropped its textures.
        shown_.clear();
        QMetaObject::invokeMethod(this, &QQuickItem::polish, Qt::QueuedConnection);
    }
    return node;
}

} // namespace es::game
