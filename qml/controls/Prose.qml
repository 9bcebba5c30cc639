// Lore and story text.
import QtQuick
import EchoSpire

Label {
    color: Theme.dimInk
    font.family: Theme.serif
    font.italic: true
    font.pixelSize: 21
    lineHeight: 1.15
}
