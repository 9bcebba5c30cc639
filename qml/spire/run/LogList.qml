// The lines of the log, which keeps to the newest. With the focus, the arrows and the page keys scroll it.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

ListView {
    id: list

    function scroll(by: real): void {
        contentY = Math.max(originY, Math.min(contentY + by, originY + contentHeight - height));
    }

    objectName: "logList"
    clip: true
    spacing: 3
    activeFocusOnTab: true
    keyNavigationEnabled: false
    currentIndex: -1
    boundsBehavior: Flickable.StopAtBounds
    onCountChanged: toEnd.restart()
    onContentHeightChanged: toEnd.running && positionViewAtEnd()
    Keys.onUpPressed: scroll(-60)
    Keys.onDownPressed: scroll(60)
    Keys.onPressed: event => scroll(event.key === Qt.Key_PageUp ? -height : event.key === Qt.Key_PageDown ? height : 0)
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Log")

    delegate: Item {
        id: line

        required property optionView view

        width: list.width - 16
        height: words.height

        Icon {
            y: 1
            name: line.view.icon
            colour: name === "broadsword" || name === "daemon-skull" ? Theme.harm : name === "shield" ? Theme.guard : Theme.light
            size: 16
        }

        Label {
            id: words

            x: line.view.marked ? 0 : 26
            width: parent.width - x
            topPadding: line.view.marked ? 8 : 0
            text: line.view.label
            color: line.view.marked ? Theme.gold : Theme.ink
            font.family: line.view.marked ? Theme.serif : Theme.sans
            size: line.view.marked ? 21 : 14
        }
    }

    Rectangle {
        parent: list
        anchors.fill: parent
        visible: list.activeFocus && Attention.byKeyboard
        color: "transparent"
        border.color: Theme.ink
    }

    Timer {
        id: toEnd

        // Lines find their heights over the next frames.
        interval: 100
        triggeredOnStart: true
        onTriggered: list.positionViewAtEnd()
    }

    ScrollMark {
        view: list
    }
}
