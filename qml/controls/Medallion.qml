// An icon in a round setting.
import QtQuick
import EchoSpire

Picture {
    id: medallion

    required property string icon
    property color colour: Theme.light
    property color edge: Theme.bronze
    property int size: 56

    width: size
    height: size
    art: Art.medallion(edge, colour)
    immediate: true

    Icon {
        anchors.centerIn: parent
        name: medallion.icon
        colour: medallion.colour
        size: 2 * Math.round(medallion.size * 0.27)
    }
}
