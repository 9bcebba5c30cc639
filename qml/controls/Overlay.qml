// A page that dims and covers what is under it.
import QtQuick
import EchoSpire

Page {
    id: overlay

    signal dismissed

    Keys.onEscapePressed: dismissed()

    Rectangle {
        anchors.fill: parent
        color: Theme.night
        opacity: 0.93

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
