// Picks a faction, a class, a name and an appearance.
import QtQuick
import EchoSpire

Page {
    id: page

    required property Game game
    readonly property HeroMaker maker: game.maker

    function back(): void {
        game.go(game.roster.heroes.count > 0 && !game.tutorialsOnly ? "heroes" : "menu");
    }

    objectName: "newHeroScreen"
    enabled: !game.busy
    Keys.onEscapePressed: back()

    Column {
        anchors.centerIn: parent
        spacing: 18

        Heading {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Who climbs?")
            font.pixelSize: 46
        }

        Row {
            spacing: 28

            HeroOptions {
                objectName: "faction"
                caption: qsTr("Faction: why you fight")
                list: page.maker.factions
                selected: page.maker.factionIndex
                chosen: page.maker.chosenFaction
                onPicked: index => page.maker.pickFaction(index)
            }

            HeroOptions {
                objectName: "class"
                caption: qsTr("Class: how you fight")
                list: page.maker.classes
                selected: page.maker.classIndex
                chosen: page.maker.chosenClass
                onPicked: index => page.maker.pickClass(index)
            }
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 12

            Emblem {
                name: page.maker.portrait
                colour: page.maker.colour
                size: 76
            }

            FigureButton {
                objectName: "portrait"
                anchors.bottom: name.bottom
                height: 44
                icon: "duality-mask"
                text: qsTr("Face")
                onActivated: page.maker.nextPortrait()
            }

            FigureButton {
                objectName: "colour"
                anchors.bottom: name.bottom
                height: 44
                icon: "palette"
                text: qsTr("Colour")
                onActivated: page.maker.nextColour()
            }

            TextBox {
                id: name

                objectName: "name"
                width: 320
                caption: qsTr("Name")
                placeholder: page.maker.madeUpName
                maximumLength: page.maker.maxNameLength
                onAccepted: page.game.createHero(text, page.maker.hasTutorial)
            }

            FigureButton {
                objectName: "rollName"
                anchors.bottom: name.bottom
                height: 44
                icon: "rolling-dices"
                text: qsTr("Another name")
                onActivated: {
                    name.clear();
                    page.maker.rollName();
                }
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
                objectName: "skipTutorial"
                visible: !page.game.tutorialsOnly
                text: page.maker.hasTutorial ? qsTr("Skip the tutorial") : qsTr("Create the hero")
                primary: !page.maker.hasTutorial
                onActivated: page.game.createHero(name.text, false)
            }

            GlassButton {
                objectName: "beginTutorial"
                visible: page.maker.hasTutorial
                text: qsTr("Begin")
                strong: true
                primary: true
                onActivated: page.game.createHero(name.text, true)
            }
        }
    }
}
