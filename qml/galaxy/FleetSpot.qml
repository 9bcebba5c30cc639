// Where a fleet is on its way, or the arrow of a standing route.
import QtQuick
import EchoSpire

Item {
    required property courseView view
    required property real unit
    required property real flight
    // What is kept clear round a planet.
    required property real clearance
    readonly property point from: view.from
    readonly property point way: Qt.point(view.to.x - from.x, view.to.y - from.y)
    readonly property real before: view.ships === 0 ? 0.55 : view.before
    readonly property real after: view.ships === 0 ? 0.55 : view.after
    readonly property real edge: Math.min(clearance / (unit * Math.hypot(way.x, way.y)), 0.42)
    readonly property real share: edge + (1 - 2 * edge) * (before + (after - before) * flight)

    x: (from.x + way.x * share) * unit
    y: (from.y + way.y * share) * unit
    visible: after < 1 || flight < 1
}
