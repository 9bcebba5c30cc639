// An ability, filling from below as it gets ready.
import QtQuick
import EchoSpire

Pressable {
    id: button

    required property abilityView view
    readonly property color tint: view.kind === 1 ? Theme.gold : Theme.light

    width: 52
    height: 68
    notes: view.notes
    Accessible.name: view.name + ". " + view.caption

    Glow {
        anchors.centerIn: frame
        width: 130
        visible: button.view.open
        colour: button.tint
        opacity: 0.55
    }

    Panel {
        id: frame

        width: 52
        height: 52
        lit: button.lit
        border.color: button.lit ? Theme.ink : button.view.open ? button.tint : Theme.edge
        border.width: button.view.open ? 2 : 1

        Rectangle {
            x: 3
            y: parent.height - 3 - height
            width: parent.width - 6
            height: (parent.height - 6) * button.view.fill
            radius: 5
            color: button.tint
            opacity: 0.2
        }

        Icon {
            anchors.centerIn: parent
            name: button.view.icon
            colour: button.view.open ? button.tint : Theme.dimInk
            size: 34
            opacity: button.view.open ? 1 : 0.6
        }

        KeyHint {
            x: 4
            y: 1
            text: button.key
        }
    }

    KeyHint {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        text: button.view.caption
        color: button.view.open ? button.tint : Theme.dimInk
        font.pixelSize: 10
    }
}
