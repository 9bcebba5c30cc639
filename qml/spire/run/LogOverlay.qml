// The log, at the side of the screen.
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property ViewList lines

    objectName: "logOverlay"
    dimming: 0.45
    last: list

    Pane {
        x: parent.width - width - 12
        y: Theme.barHeight + 10
        width: 440
        height: parent.height - y - 12

        PageTitle {
            y: 12
            text: qsTr("Log")
            size: 32
        }

        Prose {
            anchors.centerIn: parent
            visible: overlay.lines.count === 0
            text: qsTr("Nothing has happened yet.")
        }

        LogList {
            id: list

            anchors.fill: parent
            anchors.margins: 20
            anchors.topMargin: 70
            anchors.bottomMargin: 78
            model: overlay.lines
        }

        CloseButton {
            action: "log"
            onActivated: overlay.dismissed()
        }
    }
}
