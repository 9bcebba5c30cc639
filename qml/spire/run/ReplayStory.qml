// A replay that cannot be played again, told in its own words.
import QtQuick
import EchoSpire

ArrowScope {
    id: screen

    required property Game game

    objectName: "replayStory"
    Keys.onEscapePressed: game.leaveRun()

    ReplayBar {
        game: screen.game
    }

    Pane {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 80
        width: 760
        height: parent.height - 110

        Prose {
            id: why

            x: 30
            y: 20
            width: parent.width - 60
            horizontalAlignment: Text.AlignHCenter
            text: screen.game.run.replay.whyOnlyWords
        }

        LogList {
            anchors.fill: parent
            anchors.margins: 24
            anchors.topMargin: why.height + 34
            model: screen.game.run.log
        }
    }
}
