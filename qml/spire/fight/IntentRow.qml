// What an enemy will do, as icons and a damage figure.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: intent

    required property FighterModel view
    readonly property bool frozen: view.intents[0] === "frozen"

    width: row.width + 20
    height: 40
    opacity: view.intents.length > 0 ? 1 : 0

    Panel {
        anchors.fill: parent
        edge: Qt.darker(tint, 1.3)
        tint: Theme.colourOf(intent.view.intents[0] ?? "")
        glow: 0.22
        cut: 12
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 3

        Repeater {
            model: intent.view.intents

            IconText {
                required property string modelData

                icon: Theme.iconOf(modelData)
                text: modelData === "attack" ? intent.view.damage : ""
                colour: Theme.colourOf(modelData)
                opacity: intent.frozen && modelData !== "frozen" ? 0.35 : 1
                spacing: text === "" ? 0 : 3
                size: 27
            }
        }
    }
}
