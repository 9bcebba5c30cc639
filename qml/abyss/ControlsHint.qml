// The keys of the Abyss, in two lines.
import QtQuick
import EchoSpire

Label {
    horizontalAlignment: Text.AlignHCenter
    text: qsTr("WASD move · click attack · Space dodge · E ability") + "\n" + qsTr("Keys only: arrows or J attack · K dodge · L ability")
    color: Theme.dimInk
    lineHeight: 1.2
    size: 13
}
