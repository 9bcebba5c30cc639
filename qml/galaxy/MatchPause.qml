// The menu inside a match, with its controls.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property GalaxyGate gate

    signal resignWanted
    signal sheetWanted(string name)

    objectName: "pauseOverlay"

    Pane {
        anchors.centerIn: parent
        width: 940
        height: 400

        PauseMenu {
            x: 24
            y: 40
            width: 400
            title: qsTr("Cycle %1").arg(overlay.gate.room.own.cycle)
            subtitle: overlay.gate.room.terms
            leaveText: overlay.gate.play.online ? qsTr("Leave for now") : qsTr("Save and leave")
            leaveDetail: overlay.gate.play.online && overlay.gate.play.secondsLeft >= 0 ? qsTr("The clock runs on") : ""
            canGiveUp: overlay.gate.play.commands
            giveUpName: "resign"
            giveUpText: qsTr("Resign")
            onResumed: overlay.dismissed()
            onSheetWanted: name => overlay.sheetWanted(name)
            onLeaveWanted: overlay.gate.play.close()
            onGiveUpWanted: overlay.resignWanted()
        }

        Column {
            x: 456
            y: 40
            spacing: 8

            Caption {
                bottomPadding: 4
                text: qsTr("On the map")
            }

            Repeater {
                model: [qsTr("Click, or arrow keys|Choose a planet, or a fleet's target"), qsTr("Drag, right-click, Enter|Aim a fleet from your planet"), qsTr("Enter|Send it"), qsTr("+ and −, Page keys|Zoom, or change a fleet's size"), qsTr("Wheel|Zoom"), qsTr("Drag the sky|Move the map"), qsTr("Tab|Go on to the buttons"), qsTr("Escape|Stop aiming, or open this menu")]

                Row {
                    id: row

                    required property string modelData

                    spacing: 10

                    Line {
                        width: 180
                        height: 28
                        text: row.modelData.split("|")[0]
                        size: 14
                        font.weight: Font.DemiBold
                    }

                    Line {
                        width: 270
                        height: 28
                        text: row.modelData.split("|")[1]
                        color: Theme.dimInk
                        size: 14
                    }
                }
            }
        }
    }
}
