// The hint, in words.
import QtQuick
import EchoSpire

Panel {
    id: strip

    required property Adviser adviser

    anchors.horizontalCenter: parent.horizontalCenter
    width: words.width + 40
    height: 38
    edge: Theme.life
    tint: Theme.life
    glow: 0.3
    cut: 12
    Accessible.role: Accessible.AlertMessage
    Accessible.name: words.text

    IconText {
        id: words

        objectName: "hintText"
        anchors.centerIn: parent
        icon: "light-bulb"
        text: strip.adviser.thinking ? qsTr("Thinking…") : strip.adviser.text
        colour: Theme.life
    }
}
