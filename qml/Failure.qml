// Shown in place of the game when it cannot start.
import QtQuick
import EchoSpire

Window {
    id: window

    required property string message
    property bool tutorialsWanted: false

    width: 640
    height: content.height + 64
    visible: true
    title: "EchoSpire"
    color: Theme.night

    ArrowScope {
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

            Row {
                spacing: 14

                GlassButton {
                    focus: true
                    text: qsTr("Close")
                    onActivated: window.close()
                }

                GlassButton {
                    text: qsTr("Play a tutorial, unsaved")
                    onActivated: {
                        window.tutorialsWanted = true;
                        window.close();
                    }
                }
            }
        }
    }
}
