// Something that the shop does to a card.
import QtQuick
import EchoSpire

Pressable {
    id: service

    required property optionView view

    height: 120
    passive: !view.open
    notes: Theme.note(view.label, view.detail)
    Accessible.name: view.label + (view.price > 0 ? ", " + qsTr("%1 gold").arg(view.price) : "")

    Panel {
        anchors.fill: parent
        lit: service.lit && service.view.open
        glow: lit ? 0.55 : service.view.open ? 0.14 : 0
    }

    Picture {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 6
        width: 58
        height: 58
        opacity: service.view.open ? 1 : 0.4
        art: Art.emblem(service.view.icon, Theme.light)
    }

    Heading {
        x: 6
        y: 62
        width: parent.width - 12
        horizontalAlignment: Text.AlignHCenter
        text: service.view.label
        color: service.view.open ? Theme.ink : Theme.dimInk
        size: 19
    }

    Price {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 90
        visible: gold > 0
        gold: service.view.price
        affordable: service.view.open
    }
}
