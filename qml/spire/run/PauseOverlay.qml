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

        PauseMenu {
            id: menu

            anchors.centerIn: parent
            title: overlay.run.heroName
            subtitle: qsTr("Seed %1").arg(overlay.run.seed)
            hasCompendium: true
            leaveText: overlay.run.replay.active ? qsTr("Leave the replay") : overlay.run.playtest ? qsTr("End the playtest") : qsTr("Save and leave")
            canGiveUp: overlay.run.room.kind !== "result" && !overlay.run.replay.active && !overlay.run.playtest
            giveUpText: overlay.run.tutorial ? qsTr("Skip the tutorial") : qsTr("Abandon the run")
            onResumed: overlay.dismissed()
            onSheetWanted: name => overlay.sheetWanted(name)
            onLeaveWanted: overlay.game.leaveRun()
            onGiveUpWanted: overlay.abandonWanted()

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
