// The hero's name, HP, gold, tonics and quests, and the buttons that are always there.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: bar

    required property RunModel run

    signal tonicsWanted
    signal mapWanted
    signal pauseWanted

    width: parent.width
    height: Theme.barHeight

    Panel {
        anchors.fill: parent
        anchors.margins: -1
        radius: 0
    }

    Row {
        id: hero

        x: 18
        anchors.verticalCenter: parent.verticalCenter
        spacing: 22

        Pressable {
            anchors.verticalCenter: parent.verticalCenter
            width: names.width
            height: names.height
            notes: bar.run.heroNotes

            Column {
                id: names

                spacing: -2

                Heading {
                    objectName: "heroName"
                    text: bar.run.heroName
                    color: bar.run.heroColour
                    font.pixelSize: 21
                }

                Label {
                    text: bar.run.heroTitle
                    color: Theme.dimInk
                    font.pixelSize: 11
                }
            }
        }

        Figure {
            anchors.verticalCenter: parent.verticalCenter
            icon: "glass-heart"
            text: bar.run.hp + "/" + bar.run.maxHp
            colour: Theme.harm
        }

        Figure {
            anchors.verticalCenter: parent.verticalCenter
            icon: "two-coins"
            text: bar.run.gold
            colour: Theme.gold
        }

        Figure {
            anchors.verticalCenter: parent.verticalCenter
            icon: "stairs"
            text: qsTr("Floor %1").arg(bar.run.floor)
            colour: Theme.light
        }
    }

    Row {
        anchors.left: hero.right
        anchors.leftMargin: 26
        anchors.verticalCenter: parent.verticalCenter
        spacing: 14

        Pressable {
            id: belt

            objectName: "tonics"
            anchors.verticalCenter: parent.verticalCenter
            width: Math.max(bar.run.tonicSlots, bar.run.tonics.count) * 28 + 26
            height: 38
            key: "T"
            onActivated: bar.tonicsWanted()
            Accessible.name: qsTr("Tonics")

            Panel {
                anchors.fill: parent
                lit: belt.lit
            }

            Repeater {
                model: bar.run.tonicSlots

                Icon {
                    required property int index

                    x: 8 + 28 * index
                    y: 7
                    visible: index >= bar.run.tonics.count
                    name: "round-potion"
                    colour: Theme.edge
                }
            }

            Repeater {
                model: bar.run.tonics

                Icon {
                    required property cardView view
                    required property int index

                    x: 8 + 28 * index
                    y: 7
                    name: view.icon
                    colour: Theme.life
                }
            }

            KeyHint {
                anchors.right: parent.right
                anchors.bottom: parent.bottom
                anchors.margins: 5
                text: belt.key
            }
        }

        Repeater {
            model: bar.run.quests

            Badge {
                size: 38
                colour: Theme.arcane
            }
        }
    }

    Row {
        id: buttons

        anchors.right: parent.right
        anchors.rightMargin: 10
        anchors.verticalCenter: parent.verticalCenter
        spacing: 8

        FigureButton {
            objectName: "deck"
            icon: "stack"
            text: qsTr("Deck %1").arg(bar.run.deckSize)
            key: "D"
            onActivated: bar.run.browser.showDeck()
        }

        FigureButton {
            icon: "treasure-map"
            text: qsTr("Map")
            key: "M"
            onActivated: bar.mapWanted()
        }

        FigureButton {
            objectName: "pause"
            icon: "hamburger-menu"
            text: qsTr("Menu")
            onActivated: bar.pauseWanted()
        }
    }
}
