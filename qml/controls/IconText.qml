// An icon with a number or a few words beside it.
import QtQuick
import EchoSpire

Row {
    id: row

    required property string icon
    required property string text
    property color colour: Theme.ink
    property color textColour: Theme.ink
    property int size: 22

    spacing: text === "" ? 0 : 6

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        name: row.icon
        colour: row.colour
        size: row.size
    }

    Label {
        anchors.verticalCenter: parent.verticalCenter
        text: row.text
        color: row.textColour
        size: row.size * 0.7
        font.weight: Font.DemiBold
    }
}
