// The map, looked at from inside a room.
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property MapModel map

    MapView {
        map: overlay.map
    }

    GlassButton {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 12
        text: qsTr("Close")
        key: "M"
        primary: true
        onActivated: overlay.dismissed()
    }
}
