import QtQuick
import EchoSpire

Pressable {
    id: gem

    required property int energy
    readonly property color tint: energy > 0 ? "#f0a43c" : energy < 0 ? Theme.harm : "#6e7286"

    objectName: "energy"
    width: 96
    height: 96
    notes: Theme.note(qsTr("Energy"), qsTr("Pays for cards, and comes anew each turn. What is left is lost; a debt is paid next turn."))
    tipBeside: true
    passive: true
    onEnergyChanged: throb.restart()
    Accessible.name: qsTr("%1 Energy").arg(energy)

    Glow {
        anchors.centerIn: parent
        width: 190
        visible: gem.energy !== 0 && !Attention.strained
        colour: gem.tint
        opacity: 0.7
    }

    Stone {
        id: stone

        width: parent.width
        colour: gem.tint

        Numeral {
            anchors.centerIn: parent
            text: gem.energy
            font.pixelSize: Math.abs(gem.energy) > 99 ? 22 : 38
            font.weight: Font.ExtraBold
        }
    }

    NumberAnimation {
        id: throb

        target: stone
        property: "scale"
        from: 1.18
        to: 1
        duration: 260 * Theme.stride
        easing.type: Easing.OutQuad
    }
}
