// The view-model of a realm's map. What the fog hides never reaches QML.
#pragma once

#include "play.hpp"
#include "view_list.hpp"

namespace es::game {

class MapModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the run")
    Q_PROPERTY(es::game::ViewList* nodes READ nodes CONSTANT)
    Q_PROPERTY(es::game::ViewList* trails READ trails CONSTANT)
    Q_PROPERTY(QString name MEMBER name_ NOTIFY changed)
    Q_PROPERTY(QString lore MEMBER lore_ NOTIFY changed)
    Q_PROPERTY(int rows MEMBER rows_ NOTIFY changed)

public:
    explicit MapModel(Play& play) : play_(play) {}

    ViewList* nodes() { return &nodes_; }
    ViewList* trails() { return &trails_; }
    void update(const spire::Run& run);

    Q_INVOKABLE void travel(int node);

Q_SIGNALS:
    void changed();

private:
    Play& play_;
    ViewList nodes_;
    ViewList trails_;
    QString name_;
    QString lore_;
    int rows_ = 1;
};

} // namespace es::game
