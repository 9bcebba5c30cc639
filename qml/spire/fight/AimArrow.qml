// An arc of arrowheads from a card to where it is aimed.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: arrow

    required property point from
    required property point to
    // It rests on an enemy.
    required property bool locked
    readonly property point peak: Qt.point(from.x + (to.x - from.x) * 0.1, Math.max(Math.min(from.y, to.y) - Math.abs(to.x - from.x) * 0.55, -40))
    readonly property int heads: 20

    objectName: "arrow"

    Repeater {
        model: arrow.visible ? arrow.heads : 0

        Picture {
            required property int index
            readonly property real along: (index + 1) / arrow.heads
            readonly property point early: Qt.point(arrow.from.x + (arrow.peak.x - arrow.from.x) * along, arrow.from.y + (arrow.peak.y - arrow.from.y) * along)
            readonly property point late: Qt.point(arrow.peak.x + (arrow.to.x - arrow.peak.x) * along, arrow.peak.y + (arrow.to.y - arrow.peak.y) * along)

            x: early.x + (late.x - early.x) * along - width / 2
            y: early.y + (late.y - early.y) * along - height / 2
            width: index === arrow.heads - 1 ? 64 : 40
            height: width
            scale: 0.5 + 0.5 * along
            rotation: Math.atan2(late.y - early.y, late.x - early.x) * 180 / Math.PI
            art: Art.chevron(arrow.locked ? Theme.gold : Theme.dimInk)
            immediate: true
        }
    }
}
