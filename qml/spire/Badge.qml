// A relic or a status: an icon with its count, explained on hover. A harmful one is square.
import QtQuick
import EchoSpire

Pressable {
    id: badge

    required property badgeView view
    property int size: 28
    property color colour: view.harmful ? Theme.harm : Theme.light

    width: size
    height: size
    notes: view.notes
    passive: true
    Accessible.name: view.name + " " + view.count

    Rectangle {
        anchors.fill: parent
        radius: badge.view.harmful ? 3 : width / 2
        color: "#b8070810"
        border.color: badge.lit ? Theme.ink : Qt.alpha(badge.colour, 0.4)
    }

    Icon {
        anchors.centerIn: parent
        name: badge.view.icon
        colour: badge.colour
        size: badge.size - 8
    }

    Numeral {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: -2
        anchors.bottomMargin: -4
        text: badge.view.count
        size: 12
    }
}
