// HP in two layers: a pale one drains after the red. What ending the turn would cost is framed, and Block sits beside it.
import QtQuick
import EchoSpire

Rectangle {
    id: bar

    required property FighterModel view
    required property int atRisk
    readonly property real share: view.hp / view.maxHp
    readonly property color tint: view.block > 0 ? "#3f86e0" : "#d8384c"
    property real trail: share

    height: 16
    radius: 3
    color: Theme.night
    border.color: view.block > 0 ? Theme.guard : Qt.darker(Theme.bronze, 1.25)

    Behavior on trail {
        NumberAnimation {
            duration: 800 * Theme.pace
            easing.type: Easing.InQuart
        }
    }

    Rectangle {
        x: 2
        y: 2
        width: (parent.width - 4) * bar.trail
        height: parent.height - 4
        color: "#e8a848"
    }

    Rectangle {
        x: 2
        y: 2
        width: (parent.width - 4) * bar.share
        height: parent.height - 4
        gradient: Gradient {
            GradientStop {
                position: 0
                color: Qt.lighter(bar.tint, 1.25)
            }

            GradientStop {
                position: 1
                color: Qt.darker(bar.tint, 1.7)
            }
        }

        Rectangle {
            anchors.right: parent.right
            width: parent.width * Math.min(bar.atRisk / Math.max(bar.view.hp, 1), 1)
            height: parent.height
            visible: bar.atRisk > 0
            color: "#a0200810"
            border.color: Theme.gold
        }
    }

    Numeral {
        anchors.centerIn: parent
        text: bar.view.hp + "/" + bar.view.maxHp
        size: 12
    }

    Icon {
        x: -12
        anchors.verticalCenter: parent.verticalCenter
        visible: bar.view.block > 0
        name: "shield"
        colour: "#4f94ec"
        size: 32

        Numeral {
            anchors.centerIn: parent
            text: bar.view.block
            size: 14
        }
    }
}
