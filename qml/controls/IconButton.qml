// A small button that is an icon and perhaps a caption. Without one, its title shows on hover.
import QtQuick
import EchoSpire

Pressable {
    id: button

    required property string icon
    property string text
    property string title: text
    property color tint: Theme.light
    property bool available: true
    property bool selected: false

    width: Math.max(height, content.width + (text === "" ? 0 : 24))
    height: 36
    enabled: available
    opacity: available ? 1 : 0.35
    notes: title === text ? "" : Theme.note(title, key === "" ? "" : qsTr("Key: %1").arg(key))
    Accessible.name: title

    Panel {
        anchors.fill: parent
        edge: button.lit || button.selected ? button.tint : Theme.edge
        tint: button.tint
        glow: (button.selected ? 0.6 : 0) + (button.lit ? 0.4 : 0)
    }

    IconText {
        id: content

        anchors.centerIn: parent
        icon: button.icon
        text: button.text
        colour: button.tint
        size: 20
    }
}
