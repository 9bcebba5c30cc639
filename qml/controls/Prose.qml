// Lore and story text.
import QtQuick
import EchoSpire

Label {
    size: 21
    color: "#d0d6e8"
    font.family: Theme.serif
    font.italic: true
    lineHeight: 1.08
}
