// Draws a descent's whole world in six batches, drives its clock from the window's frames, and takes its
// input.
#pragma once

#include "descent/descent_play.hpp"
#include "descent/scene/scene.hpp"

#include <QElapsedTimer>
#include <QQuickItem>

namespace es::game {

class WorldItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(es::game::DescentPlay* play READ play WRITE setPlay NOTIFY optionsChanged)
    Q_PROPERTY(double shake MEMBER shake_ NOTIFY optionsChanged)
    Q_PROPERTY(bool numbers MEMBER numbers_ NOTIFY optionsChanged)
    Q_PROPERTY(bool calm MEMBER calm_ NOTIFY optionsChanged)

public:
    explicit WorldItem(QQuickItem* parent = nullptr);

    [[nodiscard]] DescentPlay* play() const { return play_; }
    void setPlay(DescentPlay* play);

Q_SIGNALS:
    void optionsChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    /// The window's keys and buttons are followed whatever has the focus, so that none sticks after a menu.
    bool eventFilter(QObject* watched, QEvent* event) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    void frame();
    /// False while the pictures of a new biome are being painted.
    bool fetchAtlas();
    void aimCamera(float seconds);
    /// The screen's pixels to a unit of this item.
    [[nodiscard]] double density() const;
    [[nodiscard]] int tilePixels() const;
    /// Units of this item to a pixel of the world.
    [[nodiscard]] double zoom() const { return tilePixels() / density() / abyss::kTile; }

    QPointer<DescentPlay> play_;
    double shake_ = 1; ///< What the screen's shake is multiplied by.
    bool numbers_ = true;
    bool calm_ = false;

    QElapsedTimer clock_;
    float time_ = 0;
    QPointF pointer_;
    Vec lead_; ///< How far the camera looks ahead of the hero.
    QRectF view_;
    AfterEffects effects_;
    Layers layers_;

    std::shared_ptr<const Atlas> atlas_;
    std::pair<const abyss::Biome*, int> atlasFor_; ///< With its pixels to a tile.
    bool awaited_ = false;
    QImage sheet_;
};

} // namespace es::game
