// A boon, relic, set bonus or fusion, explained on hover. Stones count its tier.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Pressable {
    id: badge

    required property giftView view

    width: 34
    height: 34
    notes: Theme.note(view.set === "" ? view.name : view.set, view.text)
    passive: true
    Accessible.name: view.name

    Rectangle {
        anchors.fill: parent
        radius: badge.view.set !== "" ? 4 : width / 2
        color: "#c8070810"
        border.color: badge.lit ? Theme.ink : badge.view.tier === 0 ? Theme.gold : Qt.alpha(badge.view.colour, 0.5)
    }

    Icon {
        anchors.centerIn: parent
        name: badge.view.icon
        colour: badge.view.colour
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.verticalCenter: parent.bottom

        Repeater {
            model: badge.view.tier

            Stone {
                width: 8
            }
        }
    }
}
