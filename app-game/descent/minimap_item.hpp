// What the hero has seen of the floor, as large as fits.
#pragma once

#include "descent/descent_play.hpp"
#include "descent/scene/mesh.hpp"

#include <QQuickItem>

namespace es::game {

class MinimapItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(es::game::DescentPlay* play READ play WRITE setPlay NOTIFY playChanged)

public:
    explicit MinimapItem(QQuickItem* parent = nullptr);

    [[nodiscard]] DescentPlay* play() const { return play_; }
    void setPlay(DescentPlay* play);

Q_SIGNALS:
    void playChanged();

protected:
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    QPointer<DescentPlay> play_;
    Mesh mesh_;
};

} // namespace es::game
