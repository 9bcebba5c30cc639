// A pile of cards with its count.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Pressable {
    id: pile

    required property string title
    required property int count

    width: 56
    height: 82
    notes: Theme.note(title, qsTr("Key: %1").arg(key))
    Accessible.name: title + ": " + count

    Repeater {
        model: Math.max(1, Math.min(pile.count, 3))

        Picture {
            required property int index

            y: 4 - 2 * index
            width: 54
            height: 74
            rotation: 5 * (index - 1)
            scale: pile.lit ? 1.08 : 1
            opacity: pile.count > 0 ? 1 : 0.35
            art: Art.cardBack()
        }
    }

    Stone {
        x: parent.width - 22
        y: parent.height - 28
        width: 32
        colour: "#5a78b8"

        Numeral {
            anchors.centerIn: parent
            text: pile.count
            font.pixelSize: 14
        }
    }
}
