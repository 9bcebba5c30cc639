// A whole screen with a title and a way back. Its content lies on a stage of the smallest size, in the middle.
import QtQuick
import EchoSpire

Overlay {
    id: sheet

    required property string title
    default property alias content: body.data

    dimming: 0.66
    Accessible.name: title

    Item {
        id: body

        anchors.centerIn: parent
        width: Theme.stageWidth
        height: Theme.stageHeight

        PageTitle {
            y: 14
            text: sheet.title
        }
    }

    IconButton {
        objectName: "back"
        x: body.x + 40
        y: body.y + 24
        icon: "return-arrow"
        text: qsTr("Back")
        primary: true
        onActivated: sheet.dismissed()
    }
}
