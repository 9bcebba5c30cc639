// The hero's name, HP, gold and tonics, and the buttons that are always there.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: bar

    required property RunModel run

    signal wanted(string name)

    width: parent.width
    height: Theme.barHeight
    Accessible.role: Accessible.ToolBar

    Strip {
        anchors.fill: parent
    }

    Row {
        x: 6
        anchors.verticalCenter: parent.verticalCenter
        spacing: 20

        Pressable {
            width: names.x + names.width
            height: 44
            notes: bar.run.heroNotes
            passive: true
            Accessible.name: bar.run.heroName + ", " + bar.run.heroTitle

            Medallion {
                icon: bar.run.portrait
                colour: bar.run.figure.colour
                size: 44
            }

            Column {
                id: names

                x: 50
                width: 180
                anchors.verticalCenter: parent.verticalCenter

                Heading {
                    objectName: "heroName"
                    width: parent.width
                    height: 24
                    text: bar.run.heroName
                    size: 21
                }

                Line {
                    width: parent.width
                    height: 15
                    text: bar.run.heroTitle
                    color: Theme.dimInk
                    size: 11
                }
            }
        }

        IconText {
            objectName: "hp"
            anchors.verticalCenter: parent.verticalCenter
            icon: "glass-heart"
            text: (bar.run.fight.animating ? bar.run.fight.field.hero.hp : bar.run.hp) + "/" + bar.run.maxHp
            colour: Theme.harm
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("%1 HP").arg(text)
        }

        IconText {
            anchors.verticalCenter: parent.verticalCenter
            icon: "two-coins"
            text: bar.run.gold
            colour: Theme.gold
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("%1 gold").arg(text)
        }

        IconText {
            anchors.verticalCenter: parent.verticalCenter
            icon: "stairs"
            text: qsTr("Floor %1").arg(bar.run.floor)
            colour: Theme.light
        }

        Pressable {
            id: belt

            objectName: "tonics"
            anchors.verticalCenter: parent.verticalCenter
            width: Math.max(bar.run.tonicSlots, bar.run.tonics.count, 1) * 30 + 14
            height: 38
            action: "tonics"
            notes: Theme.note(qsTr("Tonics: %1 of %2").arg(bar.run.tonics.count).arg(bar.run.tonicSlots), qsTr("Key: %1").arg(key))
            onActivated: bar.wanted("tonics")
            Accessible.name: qsTr("Tonics")

            Panel {
                anchors.fill: parent
                lit: belt.lit
            }

            Repeater {
                model: bar.run.tonicSlots

                Icon {
                    required property int index

                    x: 11 + 30 * index
                    y: 8
                    visible: index >= bar.run.tonics.count
                    name: "round-potion"
                    colour: "#2c3350"
                    size: 22
                }
            }

            Repeater {
                model: bar.run.tonics

                Picture {
                    required property cardView view
                    required property int index

                    x: 5 + 30 * index
                    y: 2
                    width: 34
                    height: 34
                    art: view.emblem
                }
            }
        }
    }

    Row {
        anchors.right: parent.right
        anchors.rightMargin: 8
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6

        HintButton {
            adviser: bar.run.adviser
        }

        IconButton {
            objectName: "quests"
            icon: "scroll-quill"
            text: bar.run.quests.count > 0 ? bar.run.quests.count : ""
            title: qsTr("Quests")
            action: "quests"
            onActivated: bar.wanted("quests")
        }

        IconButton {
            objectName: "log"
            icon: "open-book"
            title: qsTr("Log")
            action: "log"
            onActivated: bar.wanted("log")
        }

        IconButton {
            objectName: "map"
            icon: "treasure-map"
            title: qsTr("Map")
            action: "map"
            onActivated: bar.wanted("map")
        }

        IconButton {
            objectName: "deck"
            icon: "stack"
            text: bar.run.deckSize
            title: qsTr("Deck")
            action: "deck"
            onActivated: bar.run.browser.showDeck()
        }

        IconButton {
            objectName: "pause"
            icon: "cog"
            title: qsTr("Menu")
            onActivated: bar.wanted("pause")
        }
    }
}
