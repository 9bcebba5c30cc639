// The hero's name, HP, gold and relics, and the buttons that are always there.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: bar

    required property RunModel run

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

        Column {
            anchors.verticalCenter: parent.verticalCenter
            spacing: -2

            Heading {
                objectName: "heroName"
                text: bar.run.heroName
                font.pixelSize: 21
            }

            Label {
                text: bar.run.heroTitle
                color: Theme.dimInk
                font.pixelSize: 11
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
        spacing: Math.min(4, (buttons.x - x - 12) / Math.max(bar.run.relics.count, 1) - 36)

        Repeater {
            model: bar.run.relics

            Badge {
                size: 36
                colour: Theme.gold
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
