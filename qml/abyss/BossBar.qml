// A boss's name, phase and HP, with a notch where each later phase begins.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Column {
    id: bar

    required property bossView view
    readonly property color tint: view.shielded ? Theme.light : ["#a868ff", "#ffa028", "#ff48a0"][view.phase]

    objectName: "bossBar"
    spacing: 2

    Heading {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: bar.view.name
        style: Text.Outline
        styleColor: Theme.night
        size: 26
    }

    DrainBar {
        width: parent.width
        height: 16
        share: bar.view.hp
        from: Qt.hsva((to.hsvHue + 0.92) % 1, 0.85, 0.45, 1)
        to: bar.tint

        Behavior on to {
            ColorAnimation {
                duration: 500
            }
        }

        Repeater {
            model: [0.33, 0.66]

            Stone {
                required property real modelData

                x: 2 + (bar.width - 4) * modelData - width / 2
                y: -3
                width: 10
                height: 22
            }
        }
    }

    Caption {
        width: parent.width
        topPadding: 3
        horizontalAlignment: Text.AlignHCenter
        text: ["I", "II", "III"][bar.view.phase] + " · " + bar.view.title
        style: Text.Outline
        styleColor: Theme.night
        size: 12
    }
}
