// Hides the map until the next person sits at the screen.
import QtQuick
import EchoSpire

Page {
    id: page

    required property GalaxyGate gate
    readonly property sideView side: gate.room.own.power.side

    objectName: "handOver"
    Accessible.name: title.text
    Keys.onEscapePressed: gate.play.close()

    Glow {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -110
        width: 620
        colour: page.side.colour
        opacity: 0.5
    }

    Column {
        anchors.centerIn: parent
        width: 760
        spacing: 16

        Picture {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 240
            height: 240
            art: Art.emblem(page.side.icon, page.side.colour)
        }

        PageTitle {
            id: title

            objectName: "whoseTurn"
            text: qsTr("Over to %1").arg(page.side.name)
            size: 48
        }

        Prose {
            width: parent.width
            bottomPadding: 12
            horizontalAlignment: Text.AlignHCenter
            text: page.gate.room.fallen + qsTr("Cycle %1. Everyone else, look away.").arg(page.gate.room.own.cycle)
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 16

            GlassButton {
                objectName: "toMenu"
                text: qsTr("Save and leave")
                onActivated: page.gate.play.close()
            }

            GlassButton {
                objectName: "takeOver"
                text: qsTr("Take command")
                strong: true
                primary: true
                onActivated: page.gate.play.takeOver()
            }
        }
    }
}
