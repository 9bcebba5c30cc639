// The menu inside a run.
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property Game game
    readonly property RunModel run: game.run

    signal abandonWanted
    signal sheetWanted(string name)

    objectName: "pauseOverlay"
    dimming: 0.75

    Pane {
        anchors.centerIn: parent
        width: 480
        height: menu.height + 56

        Column {
            id: menu

            anchors.centerIn: parent
            width: 420
            spacing: 4

            PageTitle {
                text: overlay.run.heroName
            }

            Prose {
                anchors.horizontalCenter: parent.horizontalCenter
                bottomPadding: 8
                text: qsTr("Seed %1").arg(overlay.run.seed)
            }

            MenuEntry {
                text: qsTr("Resume")
                onActivated: overlay.dismissed()
            }

            MenuEntry {
                objectName: "compendium"
                text: qsTr("Compendium")
                onActivated: overlay.sheetWanted("compendium")
            }

            MenuEntry {
                objectName: "settings"
                text: qsTr("Settings")
                onActivated: overlay.sheetWanted("settings")
            }

            MenuEntry {
                objectName: "toMenu"
                text: overlay.run.replay.active ? qsTr("Leave the replay") : overlay.run.playtest ? qsTr("End the playtest") : qsTr("Save and leave")
                onActivated: overlay.game.leaveRun()
            }

            MenuEntry {
                objectName: "abandon"
                visible: overlay.run.room.kind !== "result" && !overlay.run.replay.active && !overlay.run.playtest
                text: overlay.run.tutorial ? qsTr("Skip the tutorial") : qsTr("Abandon the run")
                onActivated: overlay.abandonWanted()
            }

            Item {
                width: 1
                height: 8
            }

            CodeButton {
                objectName: "copyCode"
                anchors.horizontalCenter: parent.horizontalCenter
                game: overlay.game
                text: overlay.run.code
            }
        }
    }
}
