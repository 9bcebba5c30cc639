// A room's title, its text and its choices, in a pane.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Pane {
    id: pane

    required property RoomModel room
    property string caption

    x: Math.round(parent.width / 2 - 110)
    anchors.verticalCenter: parent.verticalCenter
    width: 700
    height: Math.min(content.height + 36, parent.height - 20)

    Scroller {
        anchors.fill: parent
        anchors.margins: 18
        anchors.rightMargin: 10
        contentHeight: content.height

        Column {
            id: content

            x: 16
            width: pane.width - 68
            topPadding: 8
            bottomPadding: 14
            spacing: 8

            Caption {
                width: parent.width
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                text: pane.caption
            }

            PageTitle {
                text: pane.room.title
                size: 42
            }

            Prose {
                width: parent.width
                bottomPadding: 8
                text: pane.room.text
                color: Theme.ink
            }

            Label {
                width: parent.width
                visible: text !== ""
                bottomPadding: 8
                text: pane.room.report
                color: Theme.gold
            }

            Repeater {
                model: pane.room.options

                OptionButton {
                    required property int index

                    objectName: "option" + index
                    width: content.width
                    action: "pick" + index
                    onActivated: pane.room.choose(index)
                }
            }

            LeaveButton {
                anchors.horizontalCenter: parent.horizontalCenter
                room: pane.room
                strong: pane.room.options.count === 0
            }
        }
    }
}
