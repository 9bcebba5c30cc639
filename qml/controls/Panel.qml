// A pane of dark glass with cut corners.
import QtQuick
import EchoSpire

Picture {
    property bool lit: false
    property color edge: lit ? Theme.light : Theme.edge
    property color tint: Theme.light
    property real glow: lit ? 0.55 : 0
    property real cut: 8
    // With metal at its corners.
    property bool braced: false

    art: Art.plate(edge, tint, glow, cut, braced)
    immediate: true
}
