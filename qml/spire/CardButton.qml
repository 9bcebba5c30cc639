// A card that can be pointed at and picked, outside the hand.
import QtQuick
import EchoSpire

Pressable {
    id: button

    required property cardView view
    property real zoom: 1
    property real litZoom: Math.max(zoom * 1.06, Theme.textScale)
    // The point that it grows from.
    property int origin: Item.Center
    // Far outside a scrolled list, it keeps no picture.
    property bool dormant: false

    width: Math.round(Theme.cardWidth * zoom)
    height: Math.round(Theme.cardHeight * zoom)
    z: lit ? 1 : 0
    notes: view.notes
    tipBox: Qt.rect((width - Theme.cardWidth * litZoom) / 2, (height - Theme.cardHeight * litZoom) / (origin === Item.Bottom ? 1 : 2), Theme.cardWidth * litZoom, Theme.cardHeight * litZoom)
    primary: view.open
    framed: false
    Accessible.name: view.spoken

    CardFace {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: button.origin === Item.Bottom ? (button.zoom - scale) * height / 2 : 0
        art: button.dormant ? Art.none() : button.view.art
        glow: button.lit ? Theme.ink : button.hinted ? Theme.life : "transparent"
        scale: button.lit ? button.litZoom : button.zoom
        sharpness: button.lit ? button.litZoom : button.zoom

        Behavior on scale {
            NumberAnimation {
                duration: Theme.quick
            }
        }

        KeyCap {
            anchors.horizontalCenter: parent.horizontalCenter
            key: button.key
        }

        Icon {
            x: parent.width - 30
            y: -8
            name: button.hinted ? "light-bulb" : ""
            colour: Theme.life
            size: 30
        }
    }
}
