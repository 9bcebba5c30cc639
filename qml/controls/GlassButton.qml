import QtQuick
import EchoSpire

Pressable {
    id: button

    required property string text
    property bool strong: false

    width: Math.max(170, caption.width + 56)
    height: 46
    Accessible.name: text

    Panel {
        anchors.fill: parent
        lit: button.lit
        border.color: button.lit ? Theme.light : button.strong ? Theme.gold : Theme.edge
        border.width: button.lit ? 2 : 1
    }

    Heading {
        id: caption

        anchors.centerIn: parent
        text: button.text
        color: button.strong ? Theme.gold : Theme.ink
        font.pixelSize: 23
    }

    KeyHint {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: 5
        text: button.key.length === 1 ? button.key : ""
    }
}
