import QtQuick
import EchoSpire

Picture {
    required property string name
    property color colour: Theme.ink
    property int size: 24

    width: size
    height: size
    art: name === "" ? Art.none() : Art.icon(name, colour)
    immediate: true
}
