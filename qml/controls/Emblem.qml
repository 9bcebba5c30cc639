// A large icon in its own light.
import QtQuick
import EchoSpire

Item {
    id: emblem

    required property string name
    property color colour: Theme.light
    property int size: 200

    width: size
    height: size

    Glow {
        anchors.centerIn: parent
        width: emblem.size * 1.9
        colour: emblem.colour
        opacity: 0.4
    }

    Icon {
        name: emblem.name
        colour: emblem.colour
        size: emblem.size
    }
}
