// The view-model of the chosen planet: its output, buildings and traffic, and the orders for it.
#pragma once

#include "match/star_chart.hpp"

namespace es::game {

class PlanetDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::PlanetView planet MEMBER planet_ NOTIFY changed)
    Q_PROPERTY(es::game::ViewList* plots READ plots CONSTANT)
    Q_PROPERTY(es::game::ViewList* offers READ offers CONSTANT)
    Q_PROPERTY(es::game::ViewList* traffic READ traffic CONSTANT)

public:
    PlanetDesk(MatchPlay& play, StarChart& chart);

    /// One for each slot. An empty one is `open`, and `count` is the cycles that a building is still pending.
    ViewList* plots() { return &plots_; }
    ViewList* offers() { return &offers_; }
    /// Fleets to and from it. One that can still be withdrawn is `open`, and `place` is its order's.
    ViewList* traffic() { return &traffic_; }

    Q_INVOKABLE void build(int building) { give(galaxy::OrderKind::Build, building, 0); }
    Q_INVOKABLE void demolish(int slot) { give(galaxy::OrderKind::Demolish, slot, 0); }
    Q_INVOKABLE void setFocus(int focus) { give(galaxy::OrderKind::Focus, focus, 0); }
    Q_INVOKABLE void hire(int ships) { give(galaxy::OrderKind::Hire, 0, ships); }
    Q_INVOKABLE void endRoute() { give(galaxy::OrderKind::Route, galaxy::kNone, 0); }
    /// In a sandbox: "giftGold", "giftShips", "giftTech" or "claim".
    Q_INVOKABLE void grant(const QString& kind, int amount) {
        give(termNamed<galaxy::OrderKind>(kind.toStdString()), 0, amount);
    }

Q_SIGNALS:
    void changed();

private:
    void give(galaxy::OrderKind kind, int target, int amount) {
        play_.give({kind, chart_.chosen(), target, amount});
    }
    void refresh();
    void showBuildings();
    void showTraffic();

    MatchPlay& play_;
    StarChart& chart_;
    PlanetView planet_;
    ViewList plots_;
    ViewList offers_;
    ViewList traffic_;
};

} // namespace es::game
