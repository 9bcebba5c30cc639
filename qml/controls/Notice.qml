// A few words on a plate, in the middle of its parent's width.
import QtQuick
import EchoSpire

Panel {
    id: notice

    required property string icon
    required property string text

    anchors.horizontalCenter: parent.horizontalCenter
    width: words.width + 40
    height: 38
    edge: tint
    tint: Theme.gold
    glow: 0.3
    cut: 12
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    IconText {
        id: words

        anchors.centerIn: parent
        icon: notice.icon
        text: notice.text
        colour: notice.tint
    }
}
