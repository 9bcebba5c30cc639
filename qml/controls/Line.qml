// One line that shrinks, and at last is cut short, to stay within its width.
import QtQuick
import EchoSpire

Label {
    wrapMode: Text.NoWrap
    elide: Text.ElideRight
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: Math.max(10, size * 0.7)
    verticalAlignment: Text.AlignVCenter
}
