// The menu inside a match, with its controls.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property GalaxyGate gate

    signal resignWanted
    signal settingsWanted

    objectName: "pauseOverlay"

    Pane {
        anchors.centerIn: parent
        width: 940
        height: 400

        Column {
            x: 24
            y: 40
            width: 400
            spacing: 4

            PageTitle {
                text: qsTr("Cycle %1").arg(overlay.gate.room.own.cycle)
            }

            Prose {
                width: parent.width
                bottomPadding: 14
                horizontalAlignment: Text.AlignHCenter
                text: overlay.gate.room.terms
            }

            MenuEntry {
                objectName: "carryOn"
                text: qsTr("Resume")
                onActivated: overlay.dismissed()
            }

            MenuEntry {
                objectName: "settings"
                text: qsTr("Settings")
                onActivated: overlay.settingsWanted()
            }

            MenuEntry {
                objectName: "toMenu"
                text: overlay.gate.play.online ? qsTr("Leave for now") : qsTr("Save and leave")
                detail: overlay.gate.play.online && overlay.gate.play.secondsLeft >= 0 ? qsTr("The clock runs on") : ""
                onActivated: overlay.gate.play.close()
            }

            MenuEntry {
                objectName: "resign"
                visible: overlay.gate.play.commands
                text: qsTr("Resign")
                onActivated: overlay.resignWanted()
            }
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
