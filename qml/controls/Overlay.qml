// A page that dims and covers what is under it.
import QtQuick
import EchoSpire

Page {
    id: overlay

    property real dimming: 0.72

    signal dismissed

    takesFocus: true
    Keys.onEscapePressed: dismissed()

    Rectangle {
        anchors.fill: parent
        color: Theme.night
        opacity: overlay.dimming

        MouseArea {
            anchors.fill: parent
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            hoverEnabled: true
            onWheel: wheel => wheel.accepted = true
            onClicked: mouse => {
                if (mouse.button === Qt.RightButton) {
                    overlay.dismissed();
                }
            }
        }
    }
}
