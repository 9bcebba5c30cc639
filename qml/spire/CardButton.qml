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
        scale: button.lit ? Math.max(button.zoom, 1) * 1.08 : button.zoom

        Behavior on scale {
            NumberAnimation {
                duration: Theme.quick
            }
        }

        Panel {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.verticalCenter: parent.bottom
            width: worth.width + 16
            height: 24
            visible: button.card.value > 0

            Figure {
                id: worth

                anchors.centerIn: parent
                icon: "two-coins"
                text: "+" + button.card.value
                colour: Theme.gold
                size: 18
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
