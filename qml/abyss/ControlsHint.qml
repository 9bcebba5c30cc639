// The keys of the Abyss, in two lines.
import QtQuick
import EchoSpire

Label {
    horizontalAlignment: Text.AlignHCenter
    text: qsTr("WASD moves · click attacks · Space dodges · E is your ability") + "\n" + qsTr("Without a mouse: arrows or J attack · K dodges · L ability")
    color: Theme.dimInk
    lineHeight: 1.2
    size: 13
}
