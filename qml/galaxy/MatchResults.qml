// How the war has gone, cycle by cycle, and at its end who won.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property GalaxyGate gate
    readonly property WarRoom room: gate.room

    objectName: "matchResults"
    dimming: 0.8
    favourite: buttons
    Accessible.name: room.result.label

    Pane {
        anchors.centerIn: parent
        width: 1120
        height: 640

        Glow {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 700
            height: 130
            visible: overlay.gate.play.over
            colour: overlay.room.result.colour
            opacity: 0.4
        }

        PageTitle {
            objectName: "result"
            y: 16
            text: overlay.room.result.label
            colour: overlay.room.result.colour
            size: 48
        }

        Prose {
            y: 96
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: overlay.room.result.detail
        }

        Segments {
            objectName: "measure"
            x: 76
            y: 142
            title: qsTr("History of")
            names: [qsTr("Planets"), qsTr("Ships"), qsTr("Tech Level")]
            chosen: overlay.room.measure
            segmentWidth: 120
            onPicked: index => overlay.room.measure = index
        }

        Picture {
            objectName: "historyChart"
            x: 30
            y: 190
            width: 720
            height: 360
            art: overlay.room.history
        }

        Column {
            x: 776
            y: 142
            spacing: 6

            Repeater {
                model: overlay.room.powers

                Panel {
                    id: power

                    required property powerView view

                    width: 314
                    height: 76
                    tint: view.side.colour
                    edge: view.alive ? view.side.colour : Theme.edge
                    glow: view.alive ? 0.3 : 0

                    Medallion {
                        x: 8
                        y: 10
                        icon: power.view.side.icon
                        colour: power.view.side.colour
                        size: 56
                    }

                    Heading {
                        x: 74
                        y: 8
                        width: 146
                        height: 32
                        text: power.view.side.name
                        color: power.view.side.colour
                        size: 23
                    }

                    Line {
                        x: 220
                        y: 8
                        width: 82
                        height: 32
                        horizontalAlignment: Text.AlignRight
                        text: power.view.status
                        color: Theme.dimInk
                        size: 12
                    }

                    IconText {
                        x: 74
                        y: 44
                        icon: "ringed-planet"
                        text: power.view.planets
                        colour: Theme.dimInk
                        size: 19
                    }

                    IconText {
                        x: 140
                        y: 44
                        icon: "rocket"
                        text: power.view.ships
                        colour: Theme.dimInk
                        size: 19
                    }

                    IconText {
                        x: 230
                        y: 44
                        icon: "erlenmeyer"
                        text: power.view.tech
                        colour: Theme.dimInk
                        size: 19
                    }
                }
            }
        }

        Row {
            id: buttons

            anchors.horizontalCenter: parent.horizontalCenter
            y: 572
            spacing: 16

            GlassButton {
                objectName: "close"
                text: qsTr("See the map")
                primary: !overlay.gate.play.over
                onActivated: overlay.dismissed()
            }

            GlassButton {
                objectName: "toMenu"
                visible: overlay.gate.play.over
                text: qsTr("Leave")
                strong: true
                primary: true
                onActivated: overlay.gate.play.close()
            }
        }
    }
}
