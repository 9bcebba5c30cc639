// A room that is a picture, a text and a list of choices: an event, a rest, an Anchor, a realm's story.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: page

    required property RoomModel room

    objectName: room.kind + "Screen"

    Connections {
        target: page.room

        function onChanged(): void {
            page.refocus();
        }
    }

    Emblem {
        x: parent.width / 2 - 490
        anchors.verticalCenter: parent.verticalCenter
        name: page.room.icon === "" ? Theme.iconOf(page.room.kind) : page.room.icon
        colour: Theme.colourOf(page.room.kind)
        size: 300
    }

    Scroller {
        x: parent.width / 2 - 90
        anchors.verticalCenter: parent.verticalCenter
        width: content.width + 12
        height: Math.min(contentHeight, parent.height - 24)
        contentHeight: content.height

        Column {
            id: content

            width: 620
            spacing: 10

            Heading {
                width: parent.width
                text: page.room.title
                font.pixelSize: 46
            }

            Prose {
                width: parent.width
                bottomPadding: 10
                text: page.room.text
                color: Theme.ink
            }

            Label {
                width: parent.width
                visible: text !== ""
                bottomPadding: 10
                text: page.room.report
                color: Theme.gold
            }

            Repeater {
                model: page.room.options

                OptionButton {
                    required property int index

                    objectName: "option" + index
                    width: content.width
                    key: index + 1
                    onActivated: page.room.choose(index)
                }
            }

            GlassButton {
                objectName: "leave"
                visible: page.room.canLeave
                text: page.room.leaveText
                key: "L"
                primary: true
                onActivated: page.room.leave()
            }
        }
    }
}
