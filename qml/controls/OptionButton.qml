// A wide button with an icon, a label, what it does, and perhaps a price.
import QtQuick
import EchoSpire

Pressable {
    id: button

    required property optionView view
    property bool selected: false

    width: 420
    height: Math.max(62, words.height + 22)
    enabled: view.open
    opacity: view.open ? 1 : 0.45
    notes: view.notes
    tipBeside: true
    primary: true
    Accessible.name: view.label

    Panel {
        anchors.fill: parent
        lit: button.lit
        border.color: button.lit ? Theme.light : button.selected ? Theme.gold : Theme.edge
        border.width: button.lit || button.selected ? 2 : 1
    }

    Icon {
        id: icon

        x: 14
        anchors.verticalCenter: parent.verticalCenter
        visible: name !== ""
        name: button.view.icon
        colour: button.selected ? Theme.gold : Theme.light
        size: button.view.lore === "" ? 34 : 84
    }

    Column {
        id: words

        x: icon.visible ? icon.width + 28 : 18
        width: parent.width - x - 18
        anchors.verticalCenter: parent.verticalCenter
        spacing: 2

        Heading {
            width: parent.width
            text: button.view.label
            font.pixelSize: button.view.lore === "" ? 21 : 28
        }

        Prose {
            width: parent.width
            visible: text !== ""
            bottomPadding: 6
            text: button.view.lore
            font.pixelSize: 18
        }

        Label {
            width: parent.width
            visible: text !== ""
            text: button.view.detail
            color: button.view.lore === "" ? Theme.dimInk : Theme.ink
            font.pixelSize: 13
        }

        Figure {
            visible: button.view.price > 0
            topPadding: 4
            icon: "two-coins"
            text: button.view.price
            colour: Theme.gold
            size: 20
        }
    }

    KeyHint {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: 6
        text: button.key
    }
}
