#include "art/kept.hpp"

#include "art/light.hpp"

#include <QCache>
#include <QPaintEngine>

#include <mutex>

namespace es::art {
namespace {

/// On a large screen it grows, to hold a few of the largest.
constexpr qsizetype kKeptBytes = 4 << 20;
constexpr int kLargestKept = 4;

QImage pixelsOf(const QString& key, const std::function<QImage()>& paint) {
    static QCache<QString, QImage> images(kKeptBytes);
    static std::mutex lock;
    std::unique_lock held(lock);
    if (const QImage* image = images[key]) {
        return *image;
    }
    held.unlock();
    QImage image = paint();
    held.lock();
    images.setMaxCost(std::max(images.maxCost(), kLargestKept * image.sizeInBytes()));
    images.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace

Artwork kept(Artwork artwork) {
    artwork.paint = [key = artwork.key, paint = std::move(artwork.paint)](QPainter& painter, QSizeF canvas) {
        const QRectF whole({}, canvas);
        if (painter.paintEngine()->type() != QPaintEngine::Raster) {
            paint(painter, canvas);
            return;
        }
        painter.drawImage(whole, pixelsOf(key + keyOf("@", painter.transform().m11()), [&] {
                              return rasterise(painter, whole, [&](QPainter& own) { paint(own, canvas); });
                          }));
    };
    return artwork;
}

} // namespace es::art
