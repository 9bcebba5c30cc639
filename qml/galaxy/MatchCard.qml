// A match in the list.
import QtQuick
import EchoSpire

Panel {
    id: card

    required property matchView view

    signal continued
    signal renameWanted
    signal deleteWanted

    width: 608
    height: 126
    cut: 12
    tint: view.side.colour
    glow: 0.15
    Accessible.role: Accessible.ListItem
    Accessible.name: view.name

    Medallion {
        x: 12
        anchors.verticalCenter: parent.verticalCenter
        icon: card.view.side.icon
        colour: card.view.side.colour
        size: 80
    }

    Column {
        x: 104
        y: 10
        width: 490
        spacing: 0

        Heading {
            objectName: card.objectName + "Name"
            width: 490
            height: 32
            text: card.view.name
            size: 25
        }

        Line {
            objectName: card.objectName + "Terms"
            width: 490
            height: 19
            text: card.view.terms
            color: Theme.dimInk
            size: 13
        }

        Line {
            objectName: card.objectName + "Figures"
            width: 490
            height: 24
            text: card.view.figures
            size: 13
        }
    }

    Line {
        x: 104
        y: 94
        width: 240
        text: qsTr("Last played %1").arg(card.view.date)
        color: Theme.dimInk
        size: 12
    }

    SaveActions {
        anchors.bottomMargin: 8
        prefix: card.objectName
        size: 32
        verb: card.view.verb
        onContinued: card.continued()
        onRenameWanted: card.renameWanted()
        onDeleteWanted: card.deleteWanted()
    }
}
