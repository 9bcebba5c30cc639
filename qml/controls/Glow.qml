import QtQuick
import EchoSpire

Image {
    property color colour: Theme.light

    height: width
    source: Theme.art("glow", colour, "")
    sourceSize.width: 192
}
