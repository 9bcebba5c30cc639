// HP, with a pale trail that shows what was just lost, and block beside it.
import QtQuick
import EchoSpire

Rectangle {
    id: bar

    required property FighterModel view
    readonly property real share: view.hp / view.maxHp
    property real trail: share

    height: 17
    radius: 4
    color: Theme.night
    border.color: view.block > 0 ? Theme.guard : Theme.edge
    border.width: view.block > 0 ? 2 : 1

    Behavior on trail {
        NumberAnimation {
            duration: 900
            easing.type: Easing.InQuart
        }
    }

    Rectangle {
        x: 2
        y: 2
        width: (parent.width - 4) * bar.trail
        height: parent.height - 4
        radius: 2
        color: Theme.gold
    }

    Rectangle {
        x: 2
        y: 2
        width: (parent.width - 4) * bar.share
        height: parent.height - 4
        radius: 2
        color: Qt.darker(Theme.harm, 1.35)
    }

    Label {
        anchors.centerIn: parent
        text: bar.view.hp + "/" + bar.view.maxHp
        font.pixelSize: 12
        font.bold: true
    }

    Icon {
        x: -14
        anchors.verticalCenter: parent.verticalCenter
        visible: bar.view.block > 0
        name: "shield"
        colour: Theme.guard
        size: 36

        Label {
            anchors.centerIn: parent
            text: bar.view.block
            style: Text.Outline
            styleColor: Theme.night
            font.bold: true
        }
    }
}
