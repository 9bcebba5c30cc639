// A fleet that is being made up: how many ships, when they arrive, and their odds.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Column {
    id: order

    required property StarChart chart
    readonly property sortieView sortie: chart.sortie
    readonly property bool attack: !sortie.target.own
    readonly property int percent: chart.odds > 0.995 ? 99 : Math.floor(100 * chart.odds)

    objectName: "fleetOrder"
    spacing: 10

    Caption {
        width: parent.width
        topPadding: 6
        text: (order.attack ? qsTr("Attack from %1") : qsTr("Reinforce from %1")).arg(order.sortie.source)
    }

    PlanetHeader {
        star: order.sortie.target
        detail: order.attack ? qsTr("Defenders by then: %1").arg(order.sortie.defenders) : qsTr("Ships there: %1").arg(order.sortie.target.ships)
    }

    Row {
        spacing: 8

        Panel {
            width: order.attack ? 150 : 308
            height: 84

            Caption {
                y: 10
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("Arrives in")
            }

            Figure {
                objectName: "arrival"
                x: 8
                y: 28
                width: parent.width - 16
                height: 46
                text: order.sortie.cycles === 1 ? qsTr("1 cycle") : qsTr("%1 cycles").arg(order.sortie.cycles)
                size: 25
            }
        }

        Pressable {
            width: 150
            height: 84
            visible: order.attack
            passive: true
            notes: Theme.note(qsTr("Odds"), qsTr("You win %1% of duels. The odds count what the planet will have built, and fleets that are ordered or on their way; its owner may yet send more.").arg(Math.round(100 * order.sortie.duel)))
            Accessible.name: qsTr("Odds: %1").arg(odds.text)

            Panel {
                anchors.fill: parent
                tint: odds.color
                glow: 0.3
            }

            Caption {
                y: 10
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("Odds")
            }

            Figure {
                id: odds

                objectName: "odds"
                y: 28
                width: parent.width
                height: 46
                size: 30
                text: order.chart.odds >= 1 ? "100%" : order.percent + "%"
                color: order.percent >= 75 ? Theme.life : order.percent >= 40 ? Theme.gold : Theme.harm
            }
        }
    }

    Row {
        spacing: 8

        IconButton {
            objectName: "fewer"
            height: 44
            icon: "previous-button"
            title: qsTr("One fewer (−)")
            repeats: true
            onActivated: order.chart.ships -= 1
        }

        Figure {
            objectName: "shipsSent"
            width: 204
            height: 44
            text: qsTr("%1 of %2 ships").arg(order.chart.ships).arg(order.sortie.most)
            size: 21
        }

        IconButton {
            objectName: "more"
            height: 44
            icon: "next-button"
            title: qsTr("One more (+)")
            repeats: true
            onActivated: order.chart.ships += 1
        }
    }

    MouseArea {
        function follow(event: MouseEvent): void {
            order.chart.ships = Math.round(event.x / width * order.sortie.most);
        }
        objectName: "shipSlider"
        width: parent.width
        height: 24
        cursorShape: Qt.PointingHandCursor
        onPressed: event => follow(event)
        onPositionChanged: event => follow(event)

        Rectangle {
            y: 8
            width: parent.width
            height: 8
            color: Theme.night
            border.color: Theme.edge
        }

        Rectangle {
            id: filled

            y: 8
            width: parent.width * order.chart.ships / Math.max(order.sortie.most, 1)
            height: 8
            color: Theme.gold
        }

        Picture {
            x: filled.width - 11
            y: 1
            width: 22
            height: 22
            art: Art.gem(Theme.gold)
            immediate: true
        }
    }

    Row {
        spacing: 4

        Repeater {
            model: [qsTr("Half"), qsTr("Enough"), qsTr("All")]

            IconButton {
                required property string modelData
                required property int index

                objectName: "share" + index
                width: 100
                icon: ["pie-chart", "on-target", "stack"][index]
                text: modelData
                action: "pick" + index
                title: [qsTr("Half of the ships"), qsTr("Enough for odds of 90%"), qsTr("All ships")][index]
                onActivated: order.chart.ships = [Math.ceil(order.sortie.most / 2), order.sortie.enough, order.sortie.most][index]
            }
        }
    }

    GlassButton {
        objectName: "send"
        width: parent.width
        text: qsTr("Send")
        action: "fleet"
        strong: true
        available: order.chart.ships > 0
        onActivated: order.chart.proceed()
    }

    Row {
        topPadding: 6
        spacing: 8

        IconButton {
            objectName: "sendAlways"
            width: 180
            icon: "cycle"
            text: qsTr("Every cycle")
            action: "pick3"
            title: qsTr("Each cycle, send all ships above %1").arg(order.sortie.most - order.chart.ships)
            onActivated: order.chart.sendAlways()
        }

        IconButton {
            objectName: "callOff"
            width: 120
            icon: "return-arrow"
            text: qsTr("Back")
            onActivated: order.chart.cancel()
        }
    }
}
