// Picks a faction, a class, a name and an appearance.
import QtQuick
import EchoSpire

Sheet {
    id: page

    required property Game game
    readonly property HeroMaker maker: game.maker

    objectName: "newHeroScreen"
    title: qsTr("Who climbs?")
    onDismissed: game.go(game.roster.heroes.count > 0 && !game.tutorialsOnly ? "heroes" : "menu")

    HeroOptions {
        objectName: "faction"
        x: 40
        y: 92
        caption: qsTr("Faction: why you fight")
        list: page.maker.factions
        selected: page.maker.factionIndex
        chosen: page.maker.chosenFaction
        onPicked: index => page.maker.pickFaction(index)
    }

    HeroOptions {
        objectName: "class"
        x: parent.width - width - 40
        y: 92
        caption: qsTr("Class: how you fight")
        list: page.maker.classes
        selected: page.maker.classIndex
        chosen: page.maker.chosenClass
        onPicked: index => page.maker.pickClass(index)
    }

    Statue {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 104
        view: page.maker.figure
        size: 380
    }

    Column {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 500
        spacing: 12

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 10

            IconButton {
                objectName: "portrait"
                icon: "duality-mask"
                text: qsTr("Face")
                repeats: true
                onActivated: page.maker.nextPortrait()
            }

            IconButton {
                objectName: "colour"
                icon: "palette"
                text: qsTr("Colour")
                tint: page.maker.colour
                repeats: true
                onActivated: page.maker.nextColour()
            }
        }

        Row {
            spacing: 8

            TextBox {
                id: name

                objectName: "name"
                width: 270
                title: qsTr("Name")
                placeholder: page.maker.madeUpName
                maximumLength: page.maker.maxNameLength
                onAccepted: page.game.createHero(text, page.maker.hasTutorial)
            }

            IconButton {
                objectName: "rollName"
                height: 46
                icon: "rolling-dices"
                title: qsTr("Another name")
                repeats: true
                onActivated: {
                    name.text = "";
                    page.maker.rollName();
                }
            }
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 644
        spacing: 16

        GlassButton {
            objectName: "skipTutorial"
            width: 240
            visible: !page.game.tutorialsOnly
            text: page.maker.hasTutorial ? qsTr("Skip the tutorial") : qsTr("Create the hero")
            primary: !page.maker.hasTutorial
            onActivated: page.game.createHero(name.text, false)
        }

        GlassButton {
            objectName: "beginTutorial"
            width: 240
            visible: page.maker.hasTutorial
            text: qsTr("Begin")
            strong: true
            primary: true
            onActivated: page.game.createHero(name.text, true)
        }
    }
}
