// One seat of a new match: its faction, and who takes it.
import QtQuick
import EchoSpire

Item {
    id: row

    required property MatchForm form
    required property seatView view
    required property int index

    width: 526
    height: 84

    Pressable {
        id: faction

        objectName: "faction" + row.index
        y: 4
        width: 76
        height: 76
        repeats: true
        notes: Theme.note(row.view.side.name, qsTr("Press for the next faction. They differ only in their looks."))
        onActivated: row.form.nextFaction(row.index)
        Accessible.name: qsTr("Seat %1: %2").arg(row.index + 1).arg(row.view.side.name)

        Medallion {
            opacity: row.view.kind === 0 ? 0.35 : 1
            icon: row.view.side.icon
            colour: row.view.side.colour
            edge: faction.lit ? Theme.light : Theme.bronze
            size: 76
        }
    }

    Heading {
        x: 90
        y: row.index === 0 ? 12 : 2
        width: 200
        height: 34
        text: row.view.side.name
        color: row.view.kind === 0 ? Theme.dimInk : row.view.side.colour
        size: 25
    }

    Line {
        x: 90
        y: 46
        visible: row.index === 0
        text: qsTr("You")
        color: Theme.dimInk
    }

    TextBox {
        objectName: "name" + row.index
        x: 306
        y: row.index === 0 ? 24 : 2
        width: 220
        height: 34
        visible: row.form.way === 1 && row.view.kind === 1
        title: qsTr("Name")
        size: 14
        maximumLength: 24
        Component.onCompleted: text = row.view.holder
        onTextChanged: row.form.setName(row.index, text)
    }

    Segments {
        objectName: "seat" + row.index + "Kind"
        x: 90
        y: 42
        visible: row.index > 0
        title: qsTr("Seat %1").arg(row.index + 1)
        names: row.form.kinds
        chosen: row.view.kind
        segmentWidth: 440 / row.form.kinds.length - 4
        onPicked: kind => row.form.setKind(row.index, kind)
    }
}
