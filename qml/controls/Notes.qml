// Notes as panels, in as many columns as `tallest` makes them take.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Flow {
    id: list

    required property string notes
    required property real tallest
    property int noteWidth: 250 * Theme.textScale

    height: tallest
    flow: Flow.TopToBottom
    spacing: 4

    Repeater {
        model: list.notes.split("\u001e").slice(0, -1)

        Panel {
            id: note

            required property string modelData

            width: list.noteWidth
            height: lines.height + 18
            edge: Theme.bronze

            Column {
                id: lines

                x: 12
                y: 8
                width: parent.width - 24
                spacing: 1

                Heading {
                    width: parent.width
                    text: note.modelData.slice(0, note.modelData.indexOf("\n"))
                    color: Theme.gold
                    size: 19
                }

                Label {
                    width: parent.width
                    visible: text !== ""
                    text: note.modelData.slice(note.modelData.indexOf("\n") + 1)
                    size: 13
                }
            }
        }
    }
}
