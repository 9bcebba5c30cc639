// An online match that is not full yet.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: page

    required property Game game
    readonly property GalaxyGate gate: game.galaxy
    readonly property string code: gate.room.code

    objectName: "waitingRoom"
    Accessible.name: qsTr("Waiting for players")
    Keys.onEscapePressed: code === "" ? gate.withdraw() : gate.play.close()

    Pane {
        anchors.centerIn: parent
        width: 640
        height: column.height + 56

        Column {
            id: column

            anchors.centerIn: parent
            width: 560
            spacing: 10

            PageTitle {
                text: page.code === "" ? qsTr("Looking for a rival") : qsTr("Waiting for players")
                size: 36
            }

            Prose {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: page.gate.room.terms
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: page.code !== ""
                spacing: 16

                Label {
                    objectName: "shownCode"
                    text: page.code
                    color: Theme.gold
                    size: 38
                    font.letterSpacing: 4
                    font.weight: Font.DemiBold
                }

                IconButton {
                    objectName: "copyCode"
                    anchors.verticalCenter: parent.verticalCenter
                    icon: "files"
                    text: qsTr("Copy")
                    primary: true
                    onActivated: page.game.copy(page.code)
                }
            }

            Repeater {
                model: page.gate.room.seats

                Panel {
                    id: seat

                    required property seatView view

                    width: 560
                    height: 52
                    tint: view.side.colour
                    glow: view.holder === "" ? 0 : 0.3

                    Medallion {
                        x: 8
                        y: 4
                        icon: seat.view.side.icon
                        colour: seat.view.side.colour
                        size: 44
                    }

                    Heading {
                        x: 64
                        width: 180
                        height: 52
                        text: seat.view.side.name
                        color: seat.view.side.colour
                        size: 23
                    }

                    Line {
                        x: 250
                        width: 290
                        height: 52
                        horizontalAlignment: Text.AlignRight
                        text: seat.view.holder === "" ? qsTr("Open") : seat.view.holder
                        color: seat.view.holder === "" ? Theme.dimInk : Theme.ink
                    }
                }
            }

            Label {
                width: parent.width
                bottomPadding: 6
                horizontalAlignment: Text.AlignHCenter
                size: 13
                text: page.gate.play.trouble !== "" ? page.gate.play.trouble : qsTr("It begins as soon as every seat is taken.")
                color: page.gate.play.trouble !== "" ? Theme.harm : Theme.dimInk
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                spacing: 16

                GlassButton {
                    objectName: "withdraw"
                    text: qsTr("Give up my seat")
                    primary: true
                    onActivated: page.gate.withdraw()
                }

                GlassButton {
                    objectName: "toMenu"
                    visible: page.code !== ""
                    text: qsTr("Come back later")
                    onActivated: page.gate.play.close()
                }
            }
        }
    }
}
