// Every player, with their planets, ships and Tech Level.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Column {
    id: list

    required property WarRoom room

    spacing: 3

    Repeater {
        model: list.room.powers

        Panel {
            id: power

            required property powerView view

            width: 168
            height: 42
            cut: 6
            tint: view.side.colour
            glow: 0.18
            opacity: view.alive ? 0.92 : 0.45
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("%1: %2 planets, %3 ships, Tech %4").arg(view.side.name).arg(view.planets).arg(view.ships).arg(view.tech)

            Icon {
                x: 8
                y: 5
                name: power.view.side.icon
                colour: power.view.side.colour
                size: 16
            }

            Line {
                x: 28
                y: 3
                width: 134 - status.width - 4
                height: 19
                text: power.view.side.name
                color: power.view.side.colour
                font.pixelSize: 12
                font.weight: Font.DemiBold
            }

            Line {
                id: status

                x: 160 - width
                y: 3
                height: 19
                text: power.view.status
                color: Theme.dimInk
                font.pixelSize: 10
            }

            IconText {
                x: 8
                y: 23
                icon: "ringed-planet"
                text: power.view.planets
                colour: Theme.dimInk
                size: 15
            }

            IconText {
                x: 56
                y: 23
                icon: "rocket"
                text: power.view.ships
                colour: Theme.dimInk
                size: 15
            }

            IconText {
                x: 122
                y: 23
                icon: "erlenmeyer"
                text: power.view.tech
                colour: Theme.dimInk
                size: 15
            }
        }
    }
}
