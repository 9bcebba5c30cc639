// Picks a class, a faction, a name and a seed.
import QtQuick
import EchoSpire

Page {
    id: page

    required property Game game

    signal back

    function begin(): void {
        game.begin(name.text, classes.selected, factions.selected, seed.text);
    }

    objectName: "newRunScreen"
    enabled: !game.busy
    Keys.onEscapePressed: back()

    Column {
        anchors.centerIn: parent
        spacing: 28

        Heading {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Who climbs?")
            font.pixelSize: 52
        }

        Grid {
            columns: 2
            spacing: 28

            HeroOptions {
                id: classes

                objectName: "class"
                caption: qsTr("Class: how you fight")
                list: page.game.classes
            }

            HeroOptions {
                id: factions

                objectName: "faction"
                caption: qsTr("Faction: why you fight")
                list: page.game.factions
            }

            TextBox {
                id: name

                objectName: "name"
                width: classes.width
                caption: qsTr("Name")
                placeholder: qsTr("Nameless")
                maximumLength: page.game.maxNameLength
                onAccepted: page.begin()
            }

            TextBox {
                id: seed

                objectName: "seed"
                width: factions.width
                caption: qsTr("Seed")
                placeholder: qsTr("Random")
                maximumLength: 24
                onAccepted: page.begin()
            }
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 16

            GlassButton {
                text: qsTr("Back")
                onActivated: page.back()
            }

            GlassButton {
                objectName: "begin"
                text: qsTr("Begin the run")
                strong: true
                primary: true
                onActivated: page.begin()
            }
        }
    }
}
