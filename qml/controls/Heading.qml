import QtQuick
import EchoSpire

Label {
    font.family: Theme.serif
    font.pixelSize: 40
}
