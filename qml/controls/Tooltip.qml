// Explains whatever has the player's attention, beside it and inside the stage.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Column {
    id: tooltip

    readonly property rect spot: Attention.subject ? Attention.subject.mapToItem(parent, 0, 0, Attention.subject.width, Attention.subject.height) : Qt.rect(0, 0, 0, 0)
    readonly property int gap: 22
    readonly property bool above: spot.top - gap - height > Theme.barHeight
    readonly property bool beside: Attention.beside || (!above && spot.bottom + gap + height > parent.height)

    x: {
        if (beside) {
            return spot.right + gap + width < parent.width ? spot.right + gap : spot.left - gap - width;
        }
        return Math.max(8, Math.min(spot.left + (spot.width - width) / 2, parent.width - width - 8));
    }
    y: {
        if (beside) {
            return Math.max(Theme.barHeight + 6, Math.min(spot.top - 40, parent.height - height - 12));
        }
        return above ? spot.top - gap - height : spot.bottom + gap / 2;
    }
    width: 250
    spacing: 6
    visible: Attention.subject !== null

    Repeater {
        model: Attention.notes.split("\u001e").slice(0, -1)

        Panel {
            id: note

            required property string modelData

            width: tooltip.width
            height: lines.height + 20
            color: Theme.glassLit

            Column {
                id: lines

                x: 12
                y: 10
                width: parent.width - 24
                spacing: 3

                Label {
                    width: parent.width
                    text: note.modelData.slice(0, note.modelData.indexOf("\n"))
                    color: Theme.gold
                    font.pixelSize: 14
                    font.weight: Font.DemiBold
                }

                Label {
                    width: parent.width
                    text: note.modelData.slice(note.modelData.indexOf("\n") + 1)
                    font.pixelSize: 13
                }
            }
        }
    }
}
