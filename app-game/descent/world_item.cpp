#include "descent/world_item.hpp"

#include "stage/easel.hpp"

#include <QCursor>
#include <QQuickWindow>
#include <QSGTexture>

namespace es::game {
namespace {

/// In the stage's units.
constexpr double kTileShown = 44;

class WorldNode : public QSGTransformNode {
public:
    WorldNode(QQuickWindow& window, const QImage& sheet)
        : key(sheet.cacheKey()), texture_(window.createTextureFromImage(sheet)) {
        // The terrain lies pixel on pixel, and needs no filtering.
        for (QSGGeometryNode* node :
             {SpriteMesh::makeNode(*texture_, false), Mesh::makeNode(), SpriteMesh::makeNode(*texture_, true),
              Mesh::makeNode(), Mesh::makeNode(), SpriteMesh::makeNode(*texture_, true)}) {
            appendChildNode(node);
        }
    }

    void show(const Layers& layers) {
        QSGNode* next = firstChild();
        const auto copy = [&](const auto&... layer) {
            (layer.copyTo(*static_cast<QSGGeometryNode*>(std::exchange(next, next->nextSibling()))), ...);
        };
        copy(layers.terrain, layers.ground, layers.figures, layers.darkness, layers.glow, layers.words);
    }

    const qint64 key;

private:
    std::unique_ptr<QSGTexture> texture_;
};

} // namespace

WorldItem::WorldItem(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    setCursor(Qt::CrossCursor);
    clock_.start();
}

void WorldItem::setPlay(DescentPlay* play) {
    play_ = play;
    connect(play, &DescentPlay::happened, this, [this](const abyss::Events& events) {
        effects_.take(play_->descent(), events, {numbers_, calm_});
    });
    connect(play, &DescentPlay::advanced, this, &QQuickItem::update);
    connect(play, &DescentPlay::pausedChanged, this, [this] {
        clock_.restart();
        update();
    });
    Q_EMIT optionsChanged();
}

void WorldItem::itemChange(ItemChange change, const ItemChangeData& data) {
    if (change == ItemSceneChange && data.window != nullptr) {
        connect(data.window, &QQuickWindow::afterAnimating, this, &WorldItem::frame, Qt::UniqueConnection);
        data.window->installEventFilter(this);
    }
    QQuickItem::itemChange(change, data);
}

void WorldItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    update();
}

bool WorldItem::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!play_ || !play_->active()) {
        return false;
    }
    Pad& pad = play_->pad;
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut) {
        pad.clear(true);
        play_->setPaused(true);
    } else if (type == QEvent::ShortcutOverride && play_->live() &&
               Pad::uses(Pad::keyOf(*static_cast<QKeyEvent*>(event)))) {
        event->accept();
        return true;
    } else if ((type == QEvent::KeyPress || type == QEvent::KeyRelease) &&
               !static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
        const int key = Pad::keyOf(*static_cast<QKeyEvent*>(event));
        if (type == QEvent::KeyRelease) {
            pad.release(key);
        } else if (play_->live() || Pad::moves(key)) {
            pad.press(key);
        }
    } else if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease ||
               type == QEvent::MouseMove) {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        pointer_ = mapFromScene(mouse.position());
        if (type == QEvent::MouseMove) {
            pad.point();
        } else if (type == QEvent::MouseButtonRelease) {
            pad.release(static_cast<int>(mouse.button()));
        } else if (play_->live()) {
            pad.press(static_cast<int>(mouse.button()));
        }
    }
    return false;
}

double WorldItem::density() const {
    return mapRectToScene({0, 0, 1, 1}).width() * window()->effectiveDevicePixelRatio();
}

int WorldItem::tilePixels() const {
    return std::max(qRound(kTileShown * density()), 8);
}

bool WorldItem::fetchAtlas() {
    const std::pair wanted(&play_->descent().biome(), tilePixels());
    // One order at a time, so that resizing the window does not queue a sheet for every size on the way.
    if (wanted != atlasFor_ && !std::exchange(awaited_, true)) {
        auto atlas = std::make_shared<const Atlas>(play_->descent(), wanted.second);
        Easel::instance().paintLater({atlas->sheet, atlas->sheet.canvas}, this,
                                     [this, atlas, wanted](const QImage& image) {
                                         awaited_ = false;
                                         atlas_ = atlas;
                                         atlasFor_ = wanted;
                                         sheet_ = image;
                                         clock_.restart();
                                         update();
                                     });
    }
    return wanted.first == atlasFor_.first;
}

void WorldItem::aimCamera(float seconds) {
    const abyss::Descent& descent = play_->descent();
    const Vec hero = placeOf(descent.hero, play_->phase());
    const QPointF off = (pointer_ - boundingRect().center()) / zoom();
    // In a lair it keeps most of the hall in view; elsewhere it leans to the pointer.
    const Vec inLair = (descent.floor.rooms[0].middle() - Vec{0, 16} - hero) * 0.6F;
    const Vec wanted =
        play_->pad.pointing() && play_->live() && !calm_ ? Vec{real(off.x()), real(off.y())} * 0.16F : Vec();
    lead_ = between(lead_, wanted, 1 - std::exp(-6 * seconds));
    const Vec middle = hero + (descent.inLair ? inLair : lead_) + effects_.jolt() * real(shake_);
    const QSizeF size = this->size() / zoom();
    const double pixel = abyss::kTile / static_cast<double>(tilePixels());
    const auto snapped = [&](double edge) { return std::round(edge / pixel) * pixel; };
    view_ = {QPointF(snapped(middle.x - size.width() / 2), snapped(middle.y - size.height() / 2)), size};
}

void WorldItem::frame() {
    const std::chrono::nanoseconds passed(clock_.nsecsElapsed());
    clock_.restart();
    if (!play_ || !play_->active() || window() == nullptr || !isVisible() || !fetchAtlas()) {
        return;
    }
    const QPointF pointer = view_.topLeft() + pointer_ / zoom();
    play_->advance(passed, Vec{real(pointer.x()), real(pointer.y())} - play_->descent().hero.at);
    if (!fetchAtlas()) {
        return;
    }
    const float seconds = play_->paused() ? 0 : std::min(std::chrono::duration<float>(passed).count(), 0.1F);
    time_ = std::fmod(time_ + seconds, 3'600.F);
    effects_.pass(seconds);
    aimCamera(seconds);
    Scene(play_->descent(), *atlas_, effects_, view_, play_->phase(), time_, layers_).draw();
    if (const abyss::Descent& descent = play_->descent();
        !play_->paused() && (play_->live() || descent.lockout > 0 || play_->pilot || !effects_.quiet())) {
        window()->update();
    }
    update();
}

QSGNode* WorldItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    auto* node = static_cast<WorldNode*>(old);
    if (sheet_.isNull()) {
        return node;
    }
    if (node == nullptr || node->key != sheet_.cacheKey()) {
        delete node;
        node = new WorldNode(*window(), sheet_);
    }
    node->show(layers_);
    node->setMatrix(QTransform::fromScale(zoom(), zoom()).translate(-view_.x(), -view_.y()));
    return node;
}

} // namespace es::game
