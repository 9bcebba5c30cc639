// Plain text: whatever a designer or player typed is never read as markup.
import QtQuick
import EchoSpire

Text {
    color: Theme.ink
    font.family: Theme.sans
    font.pixelSize: 15
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
}
