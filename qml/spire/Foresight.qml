// The next cards of the draw pile, for a hero who can see them.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Column {
    id: foresight

    required property ViewList cards

    width: 170
    visible: cards.count > 0

    KeyHint {
        text: qsTr("Next draws")
    }

    Repeater {
        model: foresight.cards

        Pressable {
            id: line

            required property badgeView view

            width: foresight.width
            height: Math.min(20, 84 / foresight.cards.count)
            notes: view.notes
            tipBeside: true
            Accessible.name: view.name

            Figure {
                icon: line.view.icon
                text: line.view.name
                colour: line.lit ? Theme.ink : Theme.light
                size: Math.max(line.height - 2, 10)
            }
        }
    }
}
