// A small button that is an icon and a caption.
import QtQuick
import EchoSpire

Pressable {
    id: button

    required property string icon
    required property string text

    width: figure.width + 26
    height: 38
    Accessible.name: text

    Panel {
        anchors.fill: parent
        lit: button.lit
    }

    Figure {
        id: figure

        anchors.centerIn: parent
        icon: button.icon
        text: button.text
        colour: Theme.light
        size: 20
    }
}
