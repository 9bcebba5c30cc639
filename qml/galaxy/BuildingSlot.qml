// A slot: empty, with a building that is pending, or with one that works.
import QtQuick
import EchoSpire

Pressable {
    id: slot

    required property optionView view

    width: 50
    height: 50
    notes: view.notes
    Accessible.name: view.label

    Panel {
        anchors.fill: parent
        lit: slot.lit
        edge: slot.lit ? Theme.light : slot.view.open ? Theme.edge : slot.view.colour
        tint: slot.view.colour
        glow: slot.view.open || slot.view.count > 0 ? 0 : 0.5
    }

    Icon {
        anchors.centerIn: parent
        name: slot.view.icon
        colour: slot.view.colour
        size: 32
        opacity: slot.view.count > 0 ? 0.45 : 1
    }

    Label {
        anchors.centerIn: parent
        visible: slot.view.open && !slot.passive
        text: "+"
        color: slot.lit ? Theme.ink : Theme.dimInk
        size: 24
        Accessible.ignored: true
    }

    Numeral {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: 3
        visible: slot.view.count > 0
        text: slot.view.count
        color: Theme.gold
        size: 14
    }
}
