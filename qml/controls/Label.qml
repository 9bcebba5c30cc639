// Plain text: whatever a designer or player typed is never read as markup.
import QtQuick
import EchoSpire

Text {
    // Before the player's text scale.
    property real size: 15

    color: Theme.ink
    font.family: Theme.sans
    font.pixelSize: Math.round(size * Theme.textScale)
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
