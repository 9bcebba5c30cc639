// How a descent ended.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property DescentPlay play
    required property DescentHud hud
    readonly property summaryView view: hud.summary
    readonly property var figures: [[qsTr("Depth"), hud.vitals.depth], [qsTr("Level"), hud.vitals.level], [qsTr("Time"), view.time], [qsTr("Kills"), view.kills], [qsTr("Bosses"), view.bosses], [qsTr("Best streak"), view.bestStreak], [qsTr("Damage"), view.damage.toLocaleString(Qt.locale(), "f", 0)]]

    objectName: "descentEnd"
    dimming: 0.6
    Keys.onEscapePressed: play.close()

    // The keys of the fight are still being pressed.
    Timer {
        id: grace

        interval: 900 * Theme.pace
        running: true
        onTriggered: overlay.refocus()
    }

    Pane {
        anchors.centerIn: parent
        width: 860
        height: column.height + 60

        Column {
            id: column

            anchors.centerIn: parent
            width: 800
            spacing: 18

            Icon {
                anchors.horizontalCenter: parent.horizontalCenter
                name: Theme.iconOf(overlay.view.outcome)
                colour: Theme.colourOf(overlay.view.outcome)
                size: 64
            }

            PageTitle {
                objectName: "verdict"
                text: overlay.view.outcome === "victory" ? qsTr("The Abyss has heard you") : overlay.view.outcome === "defeat" ? qsTr("A failed echo") : qsTr("You turn back")
                colour: Theme.colourOf(overlay.view.outcome)
                size: 44
            }

            Prose {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: (overlay.view.killer === "" ? overlay.hud.delver.name : qsTr("%1, ended by %2").arg(overlay.hud.delver.name).arg(overlay.view.killer)) + " · " + qsTr("seed %1").arg(overlay.view.seed)
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter

                Repeater {
                    model: overlay.figures.length

                    Column {
                        id: figure

                        required property int index

                        Heading {
                            width: 112
                            horizontalAlignment: Text.AlignHCenter
                            text: overlay.figures[figure.index][1]
                            size: 30
                        }

                        Caption {
                            width: 112
                            horizontalAlignment: Text.AlignHCenter
                            text: overlay.figures[figure.index][0]
                        }
                    }
                }
            }

            Grid {
                anchors.horizontalCenter: parent.horizontalCenter
                columns: 20
                spacing: 6

                Repeater {
                    model: overlay.hud.gifts

                    GiftBadge {}
                }
            }

            GlassButton {
                objectName: "toMenu"
                anchors.horizontalCenter: parent.horizontalCenter
                text: qsTr("Return")
                available: !grace.running
                strong: true
                primary: true
                onActivated: overlay.play.close()
            }
        }
    }
}
