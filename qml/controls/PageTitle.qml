// A heading over an ornamental line, in the middle of its parent.
import QtQuick
import EchoSpire

Column {
    property alias text: heading.text
    property alias size: heading.size
    property alias colour: heading.color

    anchors.horizontalCenter: parent.horizontalCenter
    width: Math.min(parent.width, 860)

    Heading {
        id: heading

        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        style: Text.Raised
        styleColor: Theme.night
        Accessible.role: Accessible.Heading
    }

    Rule {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(parent.width, heading.contentWidth + 160)
    }
}
