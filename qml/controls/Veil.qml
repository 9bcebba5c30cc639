// Dims the scenery behind a room.
import QtQuick
import EchoSpire

Rectangle {
    property real strength: 0.5

    anchors.fill: parent
    color: Qt.alpha(Theme.night, strength)
}
