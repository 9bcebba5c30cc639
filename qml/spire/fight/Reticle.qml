// Four corners around a target.
pragma ComponentBehavior: Bound
import QtQuick

Item {
    id: reticle

    required property color colour
    required property bool bold

    Repeater {
        model: 4

        Item {
            required property int index

            anchors.fill: parent
            rotation: 90 * index

            Rectangle {
                width: reticle.bold ? 24 : 12
                height: reticle.bold ? 4 : 2
                color: reticle.colour
            }

            Rectangle {
                width: reticle.bold ? 4 : 2
                height: reticle.bold ? 24 : 12
                color: reticle.colour
            }
        }
    }
}
