// What an enemy will do, as icons and a damage figure.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Row {
    id: row

    required property FighterModel view
    readonly property bool frozen: view.intents[0] === "frozen"

    spacing: 2

    Repeater {
        model: row.view.intents

        Figure {
            required property string modelData

            icon: Theme.iconOf(modelData)
            text: modelData === "attack" ? row.view.damage + " " : ""
            colour: Theme.colourOf(modelData)
            opacity: row.frozen && modelData !== "frozen" ? 0.35 : 1
            spacing: 2
            size: 30
        }
    }
}
