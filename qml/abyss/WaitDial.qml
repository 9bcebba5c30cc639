// An action with its key, dim until it is ready again.
import QtQuick
import EchoSpire

Item {
    id: dial

    required property string icon
    required property string key
    required property real wait
    property color colour: Theme.light

    width: 56
    height: 56

    Medallion {
        icon: dial.icon
        colour: dial.colour
        edge: dial.wait > 0 ? Theme.edge : Theme.gold
        opacity: dial.wait > 0 ? 0.45 : 1
    }

    Rectangle {
        x: 6
        y: 25
        width: 44
        height: 6
        visible: dial.wait > 0
        color: Theme.night
        border.color: Theme.edge

        Rectangle {
            x: 1
            y: 1
            width: 42 * (1 - dial.wait)
            height: 4
            color: dial.colour
        }
    }

    KeyCap {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.verticalCenter: parent.bottom
        key: dial.key
    }
}
