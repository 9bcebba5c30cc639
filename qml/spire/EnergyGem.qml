import QtQuick
import EchoSpire

Pressable {
    id: gem

    required property int energy
    readonly property color tint: energy > 0 ? Theme.gold : energy < 0 ? Theme.harm : Theme.edge

    width: 72
    height: 72
    notes: qsTr("Energy\nPays for cards, and comes anew each turn. What is left is lost; a debt is paid next turn.") + "\u001e"
    tipBeside: true

    Glow {
        anchors.centerIn: parent
        width: 210
        colour: gem.tint
        opacity: 0.5
    }

    Rectangle {
        anchors.fill: parent
        radius: 10
        rotation: 45
        antialiasing: true
        color: Theme.glass
        border.color: gem.tint
        border.width: 3
    }

    Label {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -6
        text: gem.energy
        font.pixelSize: 34
        font.bold: true
    }

    KeyHint {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: 19
        text: qsTr("Energy")
    }
}
