// The last cycle's news, one line after another. Pressing it opens all of it.
import QtQuick
import EchoSpire

Pressable {
    id: ticker

    required property WarRoom room
    readonly property int count: room.headlines.length
    property int place: 0

    objectName: "ticker"
    height: 34
    action: "log"
    Accessible.name: qsTr("News: %1").arg(line.text)

    Connections {
        target: ticker.room

        function onHeadlinesChanged(): void {
            ticker.place = 0;
        }
    }

    Timer {
        interval: 2600
        running: ticker.count > 1
        repeat: true
        onTriggered: ticker.place += 1
    }

    Strip {
        anchors.fill: parent
    }

    Rectangle {
        width: parent.width
        height: 1
        color: Qt.darker(Theme.bronze, 1.3)
    }

    Caption {
        x: 14
        height: parent.height
        text: qsTr("News")
        color: ticker.lit ? Theme.ink : Theme.gold
    }

    Line {
        id: line

        objectName: "headline"
        x: 80
        width: parent.width - 180
        height: parent.height
        size: 14
        text: ticker.count > 0 ? ticker.room.headlines[ticker.place % ticker.count] : qsTr("All is quiet.")
        color: ticker.count > 0 ? Theme.ink : Theme.dimInk
        onTextChanged: arrival.restart()

        NumberAnimation on opacity {
            id: arrival

            from: 0
            to: 1
            duration: 200 * Theme.pace
        }
    }

    Line {
        x: parent.width - width - 40
        height: parent.height
        visible: ticker.count > 1
        text: qsTr("%1 of %2").arg(ticker.place % Math.max(ticker.count, 1) + 1).arg(ticker.count)
        color: Theme.dimInk
        size: 12
    }

    KeyCap {
        x: parent.width - 28
        anchors.verticalCenter: parent.verticalCenter
        key: ticker.key
    }
}
