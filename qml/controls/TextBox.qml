// A captioned line of input.
import QtQuick
import EchoSpire

Column {
    id: box

    required property string caption
    required property string placeholder
    required property int maximumLength
    readonly property string text: input.text

    signal accepted

    function clear(): void {
        input.clear();
    }

    spacing: 6

    Label {
        text: box.caption
        color: Theme.dimInk
        font.pixelSize: 13
    }

    Panel {
        width: box.width
        height: 44
        lit: input.activeFocus

        Label {
            anchors.fill: input
            visible: input.text === ""
            verticalAlignment: Text.AlignVCenter
            text: box.placeholder
            color: Theme.dimInk
            opacity: 0.6
            font.pixelSize: 17
        }

        TextInput {
            id: input

            anchors.fill: parent
            anchors.leftMargin: 14
            anchors.rightMargin: 14
            verticalAlignment: TextInput.AlignVCenter
            activeFocusOnTab: true
            clip: true
            selectByMouse: true
            maximumLength: box.maximumLength
            color: Theme.ink
            font.family: Theme.sans
            font.pixelSize: 17
            onAccepted: box.accepted()
            Accessible.name: box.caption
        }
    }
}
