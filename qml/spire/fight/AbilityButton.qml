// An ability, with a bar that fills as it gets ready.
import QtQuick
import EchoSpire

Pressable {
    id: button

    required property abilityView view
    readonly property color tint: view.kind === 1 ? Theme.gold : Theme.light

    width: 64
    height: 74
    notes: view.notes
    sound: ""
    Accessible.name: view.name + ". " + view.caption

    Glow {
        anchors.centerIn: frame
        width: 120
        visible: button.view.open
        colour: button.tint
        opacity: 0.7
    }

    Medallion {
        id: frame

        anchors.horizontalCenter: parent.horizontalCenter
        icon: button.view.icon
        colour: button.view.open ? button.tint : "#787f9c"
        edge: button.lit ? Theme.ink : button.view.open ? button.tint : Theme.edge
        size: 58
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 50
        width: 44
        height: 6
        visible: button.view.fill > 0 && button.view.fill < 1
        color: Theme.night
        border.color: Theme.edge

        Rectangle {
            width: parent.width * button.view.fill
            height: parent.height
            color: button.tint
        }
    }

    KeyCap {
        x: 2
        key: button.key
    }

    Line {
        y: 57
        width: parent.width
        height: 16
        horizontalAlignment: Text.AlignHCenter
        text: button.view.caption
        color: button.view.open ? button.tint : Theme.dimInk
        size: 11
    }
}
