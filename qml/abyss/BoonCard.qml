// A boon on offer.
import QtQuick
import EchoSpire

Pressable {
    id: card

    required property giftView view
    required property int index
    readonly property color metal: [Theme.bronze, Theme.bronze, Theme.guard, Theme.arcane][view.tier]

    objectName: "boon" + index
    width: 300
    height: 430
    action: "pick" + index
    Accessible.name: view.name + ". " + view.text + " " + view.set + " " + view.bonus

    Pane {
        anchors.fill: parent
        edge: card.lit ? Theme.ink : card.metal
        tint: card.view.colour
        glow: card.lit ? 0.8 : 0.3
    }

    Glow {
        anchors.centerIn: emblem
        width: 250
        colour: card.view.colour
        opacity: 0.5
    }

    Picture {
        id: emblem

        anchors.horizontalCenter: parent.horizontalCenter
        y: 40
        width: 128
        height: 128
        art: card.view.emblem
    }

    Caption {
        x: 22
        y: 16
        width: 130
        text: ["", qsTr("Common · I"), qsTr("Rare · II"), qsTr("Epic · III")][card.view.tier]
        color: card.view.tier === 1 ? Theme.dimInk : card.metal
    }

    Caption {
        x: 148
        y: 16
        width: 130
        horizontalAlignment: Text.AlignRight
        text: card.view.set
        color: card.view.colour
    }

    Column {
        id: words

        x: 20
        y: 170
        width: 260
        spacing: 8

        PageTitle {
            text: card.view.name
            size: 29
        }

        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: card.view.text
            lineHeight: 1.1
            size: text.length > 110 ? 14 : 16
        }

        Label {
            width: parent.width
            visible: text !== ""
            horizontalAlignment: Text.AlignHCenter
            text: card.view.bonus
            color: Theme.gold
            size: 12
        }
    }

    Prose {
        x: 24
        y: parent.height - height - 22
        width: 252
        visible: y > words.y + words.height + 4
        horizontalAlignment: Text.AlignHCenter
        text: card.view.lore
        color: Theme.dimInk
        size: 17
    }

    KeyCap {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.verticalCenter: parent.bottom
        scale: 1.5
        key: card.key
    }
}
