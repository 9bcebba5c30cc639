// The key that activates a control.
import QtQuick
import EchoSpire

Rectangle {
    id: cap

    required property string key

    width: Math.max(15, letter.width + 6)
    height: 15
    radius: 3
    visible: key !== "" && !Attention.watching
    color: Theme.night
    border.color: Theme.edge

    Label {
        id: letter

        anchors.centerIn: parent
        text: cap.key
        color: Theme.dimInk
        font.pixelSize: 10
        font.weight: Font.DemiBold
        Accessible.ignored: true
    }
}
