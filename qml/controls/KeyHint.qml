// The key that activates a control.
import QtQuick
import EchoSpire

Label {
    color: Theme.dimInk
    font.pixelSize: 11
    opacity: 0.8
}
