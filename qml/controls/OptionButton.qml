// A wide button with an icon, a label, what it does, and perhaps a price.
import QtQuick
import EchoSpire

Pressable {
    id: button

    required property optionView view

    width: 420
    height: Math.max(58, words.height + 18)
    enabled: view.open
    opacity: view.open ? 1 : 0.5
    notes: view.notes
    tipBeside: true
    primary: true
    Accessible.name: view.label + ". " + view.detail

    Panel {
        anchors.fill: parent
        lit: button.lit
        glow: lit ? 0.55 : 0.1
    }

    Icon {
        id: icon

        x: 14
        anchors.verticalCenter: parent.verticalCenter
        name: !button.view.open ? "padlock" : button.view.icon === "" ? "crystal-shine" : button.view.icon
        colour: button.lit ? Theme.ink : Theme.gold
        size: button.view.icon === "" ? 24 : 34
    }

    Column {
        id: words

        x: icon.width + 28
        width: parent.width - x - 34
        anchors.verticalCenter: parent.verticalCenter

        Heading {
            width: parent.width
            text: button.view.label
            size: 22
        }

        Label {
            width: parent.width
            visible: text !== ""
            bottomPadding: 2
            text: button.view.detail
            color: Theme.dimInk
            size: 13
        }
    }

    KeyCap {
        x: parent.width - width - 12
        anchors.verticalCenter: parent.verticalCenter
        key: button.key
    }
}
