// A relic or a status: an icon with its count, explained on hover.
import QtQuick
import EchoSpire

Pressable {
    id: badge

    required property badgeView view
    property int size: 30
    property color colour: view.harmful ? Theme.harm : Theme.light

    width: size
    height: size
    notes: view.notes
    Accessible.name: view.name + " " + view.count

    Panel {
        anchors.fill: parent
        visible: badge.lit
        lit: true
    }

    Icon {
        anchors.centerIn: parent
        name: badge.view.icon
        colour: badge.colour
        size: badge.size - 6
    }

    Label {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: -2
        text: badge.view.count
        style: Text.Outline
        styleColor: Theme.night
        font.pixelSize: 13
        font.bold: true
    }
}
