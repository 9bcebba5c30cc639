// An ornamental line.
import QtQuick
import EchoSpire

Picture {
    property color colour: Theme.bronze

    width: 420
    height: 10
    art: Art.rule(colour)
    immediate: true
}
