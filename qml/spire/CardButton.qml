// A card that can be pointed at and picked, outside the hand.
import QtQuick
import EchoSpire

Pressable {
    id: button

    required property cardView card
    property real zoom: 1

    width: Theme.cardWidth * zoom
    height: Theme.cardHeight * zoom
    z: lit ? 1 : 0
    notes: card.notes
    primary: card.open
    Accessible.name: card.name + ". " + card.text

    CardFace {
        anchors.centerIn: parent
        view: button.card
        lit: button.lit
        scale: button.zoom * (button.lit ? 1.08 : 1)

        Behavior on scale {
            NumberAnimation {
                duration: Theme.quick
            }
        }

        KeyHint {
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.margins: 6
            text: button.key
        }
    }
}
