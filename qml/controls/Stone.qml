// A small cut stone, as a mark or a pip.
import QtQuick
import EchoSpire

Picture {
    property color colour: Theme.gold

    width: 12
    height: width
    art: Art.gem(colour)
    immediate: true
}
