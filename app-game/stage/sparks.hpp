// Flying splinters and drifting motes, as plain image nodes, which the software renderer can draw too.
#pragma once

#include "art/light.hpp"

#include <QElapsedTimer>
#include <QQuickItem>

namespace es::game {

class Sparks : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int motes MEMBER motes_ NOTIFY motesChanged)
    Q_PROPERTY(QColor moteColour MEMBER moteColour_ NOTIFY motesChanged)

public:
    explicit Sparks(QQuickItem* parent = nullptr);

    /// Splinters that fly out at up to `speed` units a second, and fall.
    Q_INVOKABLE void burst(QPointF from, const QColor& colour, int count, double speed);
    /// Motes that rise from an area.
    Q_INVOKABLE void rise(QRectF from, const QColor& colour, int count);

Q_SIGNALS:
    void motesChanged();

protected:
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    struct Spark {
        QPointF place;
        QPointF velocity;
        QRgb colour;
        double size;
        double life;
        double spin = 0; ///< In turns a second; 0 for a mote.
        double age = 0;
        bool ambient = false;
    };

    void add(const Spark& spark);
    void advance();

    std::vector<Spark> sparks_;
    art::Whim whim_{"sparks"};
    QElapsedTimer clock_;
    int motes_ = 0; ///< How many always drift.
    QColor moteColour_;
};

} // namespace es::game
