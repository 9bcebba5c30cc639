// A pane of dark glass.
import QtQuick
import EchoSpire

Rectangle {
    property bool lit: false

    radius: Theme.radius
    color: lit ? Theme.glassLit : Theme.glass
    border.color: lit ? Theme.light : Theme.edge
}
