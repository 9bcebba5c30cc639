// A hero in the list, with its newest save.
import QtQuick
import EchoSpire

Pressable {
    id: card

    required property heroView view
    required property bool selected
    readonly property bool saved: view.save.runId !== ""

    signal continued
    signal renameWanted
    signal deleteWanted

    width: 368
    height: 124
    Accessible.role: Accessible.ListItem
    Accessible.name: view.name + ", " + view.title
    Accessible.selected: selected

    Panel {
        anchors.fill: parent
        edge: card.selected ? Theme.gold : card.lit ? Theme.light : Theme.edge
        tint: card.view.figure.colour
        glow: card.selected ? 0.4 : card.lit ? 0.25 : 0
        cut: 12
        braced: card.selected
    }

    Medallion {
        x: 8
        anchors.verticalCenter: parent.verticalCenter
        icon: card.view.portrait
        colour: card.view.figure.colour
        size: 88
    }

    Column {
        x: 104
        y: 7
        width: parent.width - x - 14

        Heading {
            width: parent.width
            height: 30
            text: card.view.name
            size: 25
        }

        Line {
            width: parent.width
            height: 18
            text: card.view.title + (card.saved ? " · " + card.view.save.date : "")
            color: Theme.dimInk
            size: 12
        }

        Line {
            width: parent.width
            height: 19
            text: card.saved ? card.view.save.summary : card.view.record
            size: 12
        }
    }

    SaveActions {
        anchors.bottomMargin: 10
        prefix: card.objectName
        size: 34
        canContinue: card.saved
        primary: card.selected
        onContinued: card.continued()
        onRenameWanted: card.renameWanted()
        onDeleteWanted: card.deleteWanted()
    }
}
