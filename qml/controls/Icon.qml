import QtQuick
import EchoSpire

Image {
    required property string name
    property color colour: Theme.ink
    property int size: 24

    width: size
    height: size
    source: Theme.art("icon", colour, name)
    // A little over size, since cards and nodes grow under the pointer.
    sourceSize.width: size * Attention.density * 1.25
}
