import QtQuick
import EchoSpire

Line {
    size: 40
    font.family: Theme.serif
    // What is large already grows less.
    font.pixelSize: Math.round(size + Math.min(size, 14) * (Theme.textScale - 1))
    minimumPixelSize: Math.max(13, size * 0.5)
}
