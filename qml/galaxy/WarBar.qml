// The player, the cycle and their means, and the buttons that are always there.
import QtQuick
import EchoSpire

Strip {
    id: bar

    required property GalaxyGate gate
    readonly property treasuryView own: gate.room.own
    readonly property int seconds: gate.play.secondsLeft

    signal wanted(string name)

    width: parent.width
    height: Theme.barHeight
    Accessible.role: Accessible.ToolBar

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }

    Medallion {
        x: 6
        y: 2
        icon: bar.own.power.side.icon
        colour: bar.own.power.side.colour
        size: 44
    }

    Heading {
        objectName: "commander"
        x: 56
        width: 160
        height: parent.height
        text: bar.own.power.side.name
        size: 22
    }

    Row {
        x: 228
        anchors.verticalCenter: parent.verticalCenter
        spacing: 24

        Figure {
            objectName: "cycle"
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Cycle %1").arg(bar.own.cycle)
            color: Theme.gold
            size: 17
        }

        IconText {
            objectName: "gold"
            anchors.verticalCenter: parent.verticalCenter
            icon: "two-coins"
            text: bar.own.gold + "  +" + bar.own.income
            colour: Theme.gold
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("%1 gold").arg(text)
        }

        Pressable {
            width: tech.width + 110
            height: 40
            passive: true
            notes: bar.own.techNotes
            Accessible.name: tech.text

            IconText {
                id: tech

                anchors.verticalCenter: parent.verticalCenter
                icon: "erlenmeyer"
                text: qsTr("Tech %1").arg(bar.own.power.tech)
                colour: Theme.light
            }

            Rectangle {
                x: tech.width + 10
                anchors.verticalCenter: parent.verticalCenter
                width: 100
                height: 8
                color: Theme.night
                border.color: Theme.edge

                Rectangle {
                    x: 1
                    y: 1
                    width: 98 * bar.own.progress
                    height: 6
                    color: Theme.light
                }
            }
        }

        IconText {
            objectName: "clock"
            anchors.verticalCenter: parent.verticalCenter
            visible: bar.seconds >= 0
            icon: "stopwatch"
            text: bar.seconds >= 3600 ? qsTr("%1 h").arg(Math.round(bar.seconds / 3600)) : Math.floor(bar.seconds / 60) + (bar.seconds % 60 < 10 ? ":0" : ":") + bar.seconds % 60
            colour: textColour
            textColour: bar.seconds <= 5 ? Theme.harm : Theme.ink
        }
    }

    Row {
        anchors.right: parent.right
        anchors.rightMargin: 8
        anchors.verticalCenter: parent.verticalCenter
        spacing: 6

        IconButton {
            objectName: "battles"
            icon: "crossed-swords"
            text: bar.gate.reel.count > 0 ? bar.gate.reel.count : ""
            title: qsTr("The last cycle's battles")
            action: "battles"
            available: bar.gate.reel.count > 0
            onActivated: bar.wanted("battles")
        }

        IconButton {
            objectName: "history"
            icon: "histogram"
            title: qsTr("The war so far")
            onActivated: bar.wanted("history")
        }

        IconButton {
            objectName: "pause"
            icon: "cog"
            title: qsTr("Menu")
            onActivated: bar.wanted("pause")
        }
    }
}
