// Plays, steps and seeks through a replay, and says what comes next.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: bar

    required property Game game
    readonly property ReplayModel replay: game.run.replay

    objectName: "replayBar"
    anchors.fill: undefined
    width: parent.width
    height: 56
    focus: false
    takesFocus: true

    Strip {
        anchors.fill: parent
    }

    Row {
        id: buttons

        x: 10
        y: 10
        spacing: 6

        IconButton {
            objectName: "floorBack"
            icon: "fast-backward-button"
            title: qsTr("Previous floor")
            repeats: true
            onActivated: bar.replay.seekFloor(false)
        }

        IconButton {
            objectName: "stepBack"
            icon: "previous-button"
            title: qsTr("Step back")
            action: "back"
            repeats: true
            onActivated: bar.replay.seek(bar.replay.position - 1)
        }

        IconButton {
            objectName: "play"
            width: 64
            icon: bar.replay.playing ? "pause-button" : "play-button"
            title: bar.replay.playing ? qsTr("Pause") : qsTr("Play")
            tint: Theme.gold
            action: "play"
            primary: true
            onActivated: bar.replay.toggle()
        }

        IconButton {
            objectName: "stepOn"
            icon: "next-button"
            title: qsTr("Step on")
            action: "on"
            repeats: true
            onActivated: bar.replay.step()
        }

        IconButton {
            objectName: "floorOn"
            icon: "fast-forward-button"
            title: qsTr("Next floor")
            repeats: true
            onActivated: bar.replay.seekFloor(true)
        }
    }

    MouseArea {
        id: track

        readonly property real unit: width / Math.max(bar.replay.length, 1)

        function follow(event: MouseEvent): void {
            bar.replay.seek(Math.round(event.x / unit));
        }

        objectName: "track"
        x: buttons.width + 32
        width: close.x - x - 22
        height: parent.height
        cursorShape: Qt.PointingHandCursor
        onPressed: event => follow(event)
        onPositionChanged: event => follow(event)
        Accessible.role: Accessible.Slider
        Accessible.name: count.text

        Line {
            y: 6
            width: parent.width - count.width - 20
            text: bar.game.run.adviser.text === "" ? "" : qsTr("Next: %1").arg(bar.game.run.adviser.text)
            color: Theme.life
            size: 14
        }

        Line {
            id: count

            anchors.right: parent.right
            y: 7
            text: qsTr("Move %1 of %2").arg(bar.replay.position).arg(bar.replay.length)
            color: Theme.dimInk
            size: 12
        }

        Rectangle {
            y: 37
            width: parent.width
            height: 4
            color: Theme.edge

            Rectangle {
                width: track.unit * bar.replay.position
                height: parent.height
                color: Theme.gold
            }
        }

        Repeater {
            model: bar.replay.floors

            Rectangle {
                required property int modelData

                x: track.unit * modelData
                y: 34
                width: 1
                height: 10
                color: Theme.dimInk
            }
        }

        Stone {
            x: track.unit * bar.replay.position - 10
            y: 29
            width: 20
        }
    }

    IconButton {
        id: close

        objectName: "closeReplay"
        x: parent.width - width - 8
        y: 10
        icon: "return-arrow"
        text: qsTr("Back")
        onActivated: bar.game.leaveRun()
    }
}
