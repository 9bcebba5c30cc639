// A fleet or a route, perhaps with a way to call it off.
import QtQuick
import EchoSpire

Item {
    id: line

    required property string icon
    required property color colour
    required property string text
    required property bool cancellable

    signal cancelled

    width: 308
    height: 22

    Icon {
        y: 2
        name: line.icon
        colour: line.colour
        size: 18
    }

    Line {
        x: 26
        width: 250
        height: parent.height
        text: line.text
        size: 13
    }

    IconButton {
        objectName: line.objectName + "Cancel"
        x: 282
        y: -2
        height: 26
        visible: line.cancellable
        icon: "cross-mark"
        title: qsTr("Call it off")
        tint: Theme.harm
        onActivated: line.cancelled()
    }
}
