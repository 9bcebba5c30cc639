// Shows artwork, painted for exactly the pixels that it covers. The old picture stays until the new one is
// ready.
#pragma once

#include "stage/art_view.hpp"

#include <QQuickItem>

namespace es::game {

class ArtItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(es::game::ArtView art MEMBER art_ NOTIFY orderChanged)
    Q_PROPERTY(double density MEMBER density_ NOTIFY orderChanged)
    Q_PROPERTY(bool immediate MEMBER immediate_ NOTIFY orderChanged)
    Q_PROPERTY(bool sparse MEMBER sparse_ NOTIFY orderChanged)
    Q_PROPERTY(bool ready READ ready NOTIFY readyChanged)

public:
    explicit ArtItem(QQuickItem* parent = nullptr);

    /// It has a picture, though perhaps an earlier one.
    [[nodiscard]] bool ready() const { return !shown_.isEmpty(); }

Q_SIGNALS:
    void orderChanged();
    void readyChanged();

protected:
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    void show(const QString& key, const QImage& image);

    ArtView art_;
    double density_ = 1;     ///< Pixels to a unit.
    bool immediate_ = false; ///< Cheap enough to paint before the next frame.
    bool sparse_ = false;    ///< Mostly clear, so that it pays to draw only the rest.
    bool awaited_ = false;
    QString shown_;
    QImage fresh_; ///< Until it is a texture.
};

} // namespace es::game
