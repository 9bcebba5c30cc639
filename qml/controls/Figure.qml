// An icon with a number or a few words beside it.
import QtQuick
import EchoSpire

Row {
    id: figure

    required property string icon
    required property string text
    property color colour: Theme.ink
    property int size: 22

    spacing: 6

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        name: figure.icon
        colour: figure.colour
        size: figure.size
    }

    Label {
        anchors.verticalCenter: parent.verticalCenter
        text: figure.text
        font.pixelSize: figure.size * 0.72
        font.weight: Font.DemiBold
    }
}
