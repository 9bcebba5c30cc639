#include "stage/sparks.hpp"

#include "art/ornaments.hpp"

#include <QQuickWindow>
#include <QSGImageNode>

#include <cmath>

namespace es::game {
namespace {

constexpr std::size_t kMostSparks = 220;
constexpr double kGravity = 900;
constexpr double kLongestStep = 0.05;

class SparksNode : public QSGNode {
public:
    QSGTexture* textureOf(QRgb colour, QQuickWindow& window) {
        std::unique_ptr<QSGTexture>& texture = textures_[colour];
        if (!texture) {
            const art::Artwork strip = art::sparks(colour);
            texture.reset(window.createTextureFromImage(art::render(strip, strip.canvas, 1),
                                                        QQuickWindow::TextureCanUseAtlas));
        }
        return texture.get();
    }

private:
    std::map<QRgb, std::unique_ptr<QSGTexture>> textures_;
};

} // namespace

Sparks::Sparks(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    clock_.start();
    connect(this, &Sparks::motesChanged, this, [this] {
        std::erase_if(sparks_, [](const Spark& spark) { return spark.ambient; });
        update();
    });
}

void Sparks::itemChange(ItemChange change, const ItemChangeData& data) {
    if (change == ItemSceneChange && data.window != nullptr) {
        connect(data.window, &QQuickWindow::afterAnimating, this, &Sparks::advance, Qt::UniqueConnection);
    }
    QQuickItem::itemChange(change, data);
}

void Sparks::burst(QPointF from, const QColor& colour, int count, double speed) {
    for (int i = 0; i < count; ++i) {
        const double heading = whim_(0, art::kTurn);
        add({from, art::polar(speed * whim_(0.25, 1), heading) - QPointF(0, speed * 0.3), colour.rgb(),
             whim_(10, 28), whim_(0.35, 0.8), whim_(0.6, 3)});
    }
}

void Sparks::rise(QRectF from, const QColor& colour, int count) {
    for (int i = 0; i < count; ++i) {
        add({whim_.within(from),
             {whim_(-14, 14), whim_(-150, -50)},
             colour.rgb(),
             whim_(12, 26),
             whim_(0.5, 1)});
    }
}

void Sparks::add(const Spark& spark) {
    if (sparks_.size() < kMostSparks) {
        sparks_.push_back(spark);
        update();
    }
}

void Sparks::advance() {
    const double step = std::min(static_cast<double>(clock_.restart()) / 1'000, kLongestStep);
    if (motes_ == 0 && sparks_.empty()) {
        return;
    }
    for (Spark& spark : sparks_) {
        spark.age += step;
        spark.velocity.ry() += spark.spin > 0 ? kGravity * step : 0;
        spark.place += spark.velocity * step;
    }
    std::erase_if(sparks_, [](const Spark& spark) { return spark.age >= spark.life; });
    if (std::ranges::count(sparks_, true, &Spark::ambient) < motes_) {
        add({whim_.within(boundingRect()),
             {whim_(-4, 14), whim_(-22, -6)},
             moteColour_.rgb(),
             whim_(5, 14),
             whim_(3, 9),
             0,
             0,
             true});
    }
    update();
    window()->update();
}

QSGNode* Sparks::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    auto* root = old != nullptr ? static_cast<SparksNode*>(old) : new SparksNode;
    QSGNode* next = root->firstChild();
    for (const Spark& spark : sparks_) {
        auto* node = next != nullptr ? static_cast<QSGImageNode*>(next) : window()->createImageNode();
        // They shrink away instead of fading, which keeps them all in one batch.
        const double share = spark.age / spark.life;
        const double size =
            spark.size * (spark.spin > 0 ? 1 - share * share : std::sin(share * std::numbers::pi));
        const int frame = spark.spin > 0
                              ? static_cast<int>((spark.spin + spark.age * spark.spin) * art::kSparkFrames) %
                                    art::kSparkFrames
                              : art::kSparkFrames;
        QSGTexture* texture = root->textureOf(spark.colour, *window());
        const double side = texture->textureSize().height();
        if (node->texture() != texture) {
            node->setTexture(texture);
        }
        node->setFiltering(QSGTexture::Linear);
        node->setSourceRect(frame * side, 0, side, side);
        node->setRect(spark.place.x() - size / 2, spark.place.y() - size / 2, size, size);
        if (next == nullptr) {
            root->appendChildNode(node);
        }
        next = node->nextSibling();
    }
    while (next != nullptr) {
        delete std::exchange(next, next->nextSibling());
    }
    return root;
}

} // namespace es::game
