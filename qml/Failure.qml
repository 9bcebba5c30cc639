// Shown in place of the game when it cannot start.
import QtQuick
import EchoSpire

Window {
    id: window

    required property string message

    width: 640
    height: content.height + 64
    visible: true
    title: "EchoSpire"
    color: Theme.night

    Column {
        id: content

        anchors.centerIn: parent
        width: parent.width - 64
        spacing: 20

        Heading {
            text: qsTr("EchoSpire cannot start")
        }

        Label {
            width: parent.width
            text: window.message
        }

        GlassButton {
            focus: true
            text: qsTr("Close")
            onActivated: Qt.quit()
        }
    }
}
