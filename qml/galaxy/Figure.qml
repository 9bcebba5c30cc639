// A large number, with figures of one height.
import QtQuick
import EchoSpire

Line {
    horizontalAlignment: Text.AlignHCenter
    font.weight: Font.Medium
    font.pixelSize: size
}
