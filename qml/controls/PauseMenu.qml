// The title and entries of every mode's pause menu. What is put into it follows them.
import QtQuick
import EchoSpire

Column {
    id: menu

    required property string title
    required property string subtitle
    required property string giveUpText
    property string giveUpName: "abandon"
    property bool canGiveUp: true
    property string leaveText: qsTr("Save and leave")
    property string leaveDetail
    property bool hasCompendium: false

    signal resumed
    signal sheetWanted(string name)
    signal leaveWanted
    signal giveUpWanted

    width: 420
    spacing: 4

    PageTitle {
        text: menu.title
    }

    Prose {
        width: parent.width
        bottomPadding: 8
        horizontalAlignment: Text.AlignHCenter
        text: menu.subtitle
    }

    MenuEntry {
        objectName: "carryOn"
        text: qsTr("Resume")
        onActivated: menu.resumed()
    }

    MenuEntry {
        objectName: "compendium"
        visible: menu.hasCompendium
        text: qsTr("Compendium")
        onActivated: menu.sheetWanted("compendium")
    }

    MenuEntry {
        objectName: "settings"
        text: qsTr("Settings")
        onActivated: menu.sheetWanted("settings")
    }

    MenuEntry {
        objectName: "toMenu"
        text: menu.leaveText
        detail: menu.leaveDetail
        onActivated: menu.leaveWanted()
    }

    MenuEntry {
        objectName: menu.giveUpName
        visible: menu.canGiveUp
        text: menu.giveUpText
        onActivated: menu.giveUpWanted()
    }
}
