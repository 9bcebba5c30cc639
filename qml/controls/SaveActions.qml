// The buttons in the corner of a save's card.
import QtQuick
import EchoSpire

Row {
    id: actions

    // The buttons' names start with it.
    required property string prefix
    required property int size
    property string verb: qsTr("Continue")
    property bool canContinue: true
    property bool primary: true

    signal continued
    signal renameWanted
    signal deleteWanted

    anchors.right: parent.right
    anchors.bottom: parent.bottom
    anchors.rightMargin: 14
    spacing: 6

    IconButton {
        objectName: actions.prefix + "Continue"
        height: actions.size
        visible: actions.canContinue
        icon: "play-button"
        text: actions.verb
        tint: Theme.gold
        primary: actions.primary
        onActivated: actions.continued()
    }

    IconButton {
        objectName: actions.prefix + "Rename"
        height: actions.size
        icon: "quill-ink"
        title: qsTr("Rename")
        onActivated: actions.renameWanted()
    }

    IconButton {
        objectName: actions.prefix + "Delete"
        height: actions.size
        icon: "trash-can"
        title: qsTr("Delete")
        tint: Theme.harm
        onActivated: actions.deleteWanted()
    }
}
