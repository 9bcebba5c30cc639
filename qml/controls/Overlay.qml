// A page that dims and covers what is under it.
import QtQuick
import EchoSpire

Page {
    id: overlay

    property real dimming: 0.93

    signal dismissed

    Keys.onEscapePressed: dismissed()

    Rectangle {
        anchors.fill: parent
        color: Theme.night
        opacity: overlay.dimming

        MouseArea {
            anchors.fill: parent
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            hoverEnabled: true
            onClicked: mouse => {
                if (mouse.button === Qt.RightButton) {
                    overlay.dismissed();
                }
            }
        }
    }
}
