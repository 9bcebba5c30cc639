// The view-model of a realm's map. What the fog hides never reaches QML.
#pragma once

#include "run/play.hpp"
#include "view_list.hpp"
#include "views.hpp"

namespace es::game {

struct NodeView {
    Q_GADGET
    QML_VALUE_TYPE(nodeView)
    Q_PROPERTY(QPointF place MEMBER place CONSTANT)
    Q_PROPERTY(QString type MEMBER type CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString notes MEMBER notes CONSTANT)
    Q_PROPERTY(bool visited MEMBER visited CONSTANT)
    Q_PROPERTY(bool current MEMBER current CONSTANT)
    Q_PROPERTY(bool ahead MEMBER ahead CONSTANT)
    Q_PROPERTY(bool marked MEMBER marked CONSTANT)
    Q_PROPERTY(int exit MEMBER exit CONSTANT)

public:
    QPointF place; ///< Within the unit square.
    QString type;  ///< Empty under the fog.
    QString name;
    QString notes;
    bool visited = false;
    bool current = false;
    bool ahead = false; ///< Some path still leads there.
    bool marked = false;
    int exit = 0; ///< Its number among the nodes that can be entered now, from 1; else 0.

    bool operator==(const NodeView&) const = default;
};

class MapModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the run")
    Q_PROPERTY(es::game::ViewList* nodes READ nodes CONSTANT)
    Q_PROPERTY(es::game::ViewList* legend READ legend CONSTANT)
    Q_PROPERTY(es::game::ArtView chart MEMBER chart_ NOTIFY changed)
    Q_PROPERTY(es::game::FigureView boss MEMBER boss_ NOTIFY changed)
    Q_PROPERTY(QString name MEMBER name_ NOTIFY changed)
    Q_PROPERTY(QString lore MEMBER lore_ NOTIFY changed)
    Q_PROPERTY(int rows MEMBER rows_ NOTIFY changed)

public:
    explicit MapModel(Play& play);

    ViewList* nodes() { return &nodes_; }
    ViewList* legend() { return &legend_; }
    void update(const spire::Run& run);

    Q_INVOKABLE void travel(int node);
    /// Marks a node ahead, or takes its mark off. Marks that share no path with it go.
    Q_INVOKABLE void mark(int node);

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] std::vector<int> marksAhead() const;

    Play& play_;
    ViewList nodes_;
    ViewList legend_;
    ArtView chart_;
    FigureView boss_;
    QString name_;
    QString lore_;
    int rows_ = 1;
};

} // namespace es::game
