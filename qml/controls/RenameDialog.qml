// Asks for a new name, with the old one selected.
import QtQuick
import EchoSpire

Dialog {
    id: dialog

    required property string oldName
    required property int maximumLength

    signal renamed(string name)

    verb: qsTr("Rename")
    takesFocus: false
    onAccepted: {
        renamed(box.text);
        dismissed();
    }

    TextBox {
        id: box

        objectName: "newName"
        width: parent.width
        title: qsTr("Name")
        text: dialog.oldName
        maximumLength: dialog.maximumLength
        onAccepted: dialog.accepted()
        Component.onCompleted: take()
    }
}
