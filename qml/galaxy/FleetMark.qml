// A fleet on its way, or the arrow of a standing route.
import QtQuick
import EchoSpire

Item {
    id: mark

    required property courseView view
    required property real unit
    required property real flight
    // What is kept clear round a planet.
    required property real clearance
    readonly property real edge: Math.min(clearance / (unit * Math.hypot(view.to.x - view.from.x, view.to.y - view.from.y)), 0.42)
    readonly property real share: view.ships === 0 ? 0.55 : edge + (1 - 2 * edge) * (view.before + (view.after - view.before) * flight)

    objectName: "fleet"
    x: (view.from.x + (view.to.x - view.from.x) * share) * unit
    y: (view.from.y + (view.to.y - view.from.y) * share) * unit
    visible: view.after < 1 || flight < 1
    opacity: view.ships === 0 ? 0.5 : 1

    Picture {
        anchors.centerIn: parent
        width: mark.view.ships === 0 ? 16 : 26
        height: width
        art: mark.view.art
        immediate: true
        sharpness: 2
        rotation: Math.atan2(mark.view.to.y - mark.view.from.y, mark.view.to.x - mark.view.from.x) * 180 / Math.PI
    }

    Numeral {
        x: -width / 2
        y: -height - 8
        visible: mark.view.ships > 0
        text: mark.view.ships
        color: Qt.lighter(mark.view.colour, 1.25)
        size: 12
    }
}
