import QtQuick
import EchoSpire

Pressable {
    id: button

    required property string text
    // The one to press next.
    property bool strong: false
    property bool available: true
    property color tint: strong ? Theme.gold : Theme.light

    width: Math.max(170, caption.implicitWidth + 60)
    height: 46
    enabled: available
    opacity: available ? 1 : 0.4
    harmless: true
    Accessible.name: text

    Panel {
        anchors.fill: parent
        anchors.topMargin: button.down ? 2 : 0
        anchors.bottomMargin: -anchors.topMargin
        cut: 14
        edge: button.strong || button.lit ? button.tint : Theme.bronze
        tint: button.tint
        glow: (button.strong ? 0.55 : 0.08) + (button.lit ? 0.42 : 0)

        Heading {
            id: caption

            anchors.centerIn: parent
            width: parent.width - 30
            horizontalAlignment: Text.AlignHCenter
            text: button.text
            size: 23
            Accessible.ignored: true
        }
    }

    KeyCap {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.verticalCenter: parent.bottom
        key: button.key
    }
}
