// A question in a pane, with a way to agree and a way out.
import QtQuick
import EchoSpire

Overlay {
    id: dialog

    required property string title
    required property string verb
    property string text
    property color tint: Theme.gold
    default property alias content: extra.data

    signal accepted

    dimming: 0.7
    Accessible.role: Accessible.Dialog
    Accessible.name: title

    Pane {
        anchors.centerIn: parent
        width: 560
        height: column.height + 56

        Column {
            id: column

            anchors.centerIn: parent
            width: parent.width - 64
            spacing: 16

            PageTitle {
                text: dialog.title
                size: 32
            }

            Label {
                width: parent.width
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                text: dialog.text
            }

            Column {
                id: extra

                width: parent.width
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                spacing: 16

                GlassButton {
                    objectName: "cancel"
                    text: qsTr("Cancel")
                    primary: true
                    onActivated: dialog.dismissed()
                }

                GlassButton {
                    objectName: "confirm"
                    text: dialog.verb
                    strong: true
                    tint: dialog.tint
                    onActivated: dialog.accepted()
                }
            }
        }
    }
}
