// The chosen planet: its output, focus, building slots and traffic.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Scroller {
    id: pane

    required property GalaxyGate gate
    readonly property PlanetDesk desk: gate.desk
    readonly property planetView planet: desk.planet
    readonly property bool sandbox: gate.play.sandbox && gate.play.commands

    signal plotChosen(int index, optionView view)

    contentHeight: column.height

    Column {
        id: column

        x: 4
        width: 308
        spacing: 8
        bottomPadding: 4

        PlanetHeader {
            star: pane.planet.star
            detail: qsTr("Rating %1").arg(pane.planet.rating) + (pane.planet.star.home ? qsTr(" · Homeworld") : "")
        }

        Row {
            spacing: 20

            IconText {
                objectName: "planetShips"
                icon: "rocket"
                text: pane.planet.star.ships === 1 ? qsTr("1 ship") : qsTr("%1 ships").arg(pane.planet.star.ships)
                colour: pane.planet.star.side.colour
            }

            IconText {
                visible: pane.planet.garrison > 0
                icon: "stone-tower"
                text: qsTr("Garrison %1").arg(pane.planet.garrison)
                colour: Theme.guard
            }
        }

        Pressable {
            width: parent.width
            height: 48
            passive: true
            notes: pane.planet.yieldNotes
            tipBeside: true
            Accessible.name: qsTr("Makes %1 gold, %2 ships and %3 research").arg(pane.planet.gold).arg(pane.planet.ships).arg(pane.planet.research)

            Caption {
                y: 4
                text: qsTr("Output in a cycle")
            }

            IconText {
                y: 25
                icon: "two-coins"
                text: pane.planet.gold
                colour: Theme.gold
                size: 20
            }

            IconText {
                x: 104
                y: 25
                icon: "rocket"
                text: pane.planet.ships
                colour: Theme.harm
                size: 20
            }

            IconText {
                x: 208
                y: 25
                icon: "erlenmeyer"
                text: pane.planet.research
                colour: Theme.light
                size: 20
            }
        }

        Segments {
            objectName: "focus"
            visible: pane.planet.commanded
            title: qsTr("Focus")
            names: [qsTr("Even"), qsTr("Gold"), qsTr("Ships"), qsTr("Research")]
            chosen: pane.planet.focus
            segmentWidth: 74
            onPicked: index => index !== chosen && pane.desk.setFocus(index)
        }

        Caption {
            topPadding: 6
            visible: pane.desk.plots.count > 0
            text: qsTr("Buildings")
        }

        Row {
            spacing: 2

            Repeater {
                model: pane.desk.plots

                BuildingSlot {
                    required property int index

                    objectName: "plot" + index
                    passive: !pane.planet.commanded
                    onActivated: pane.plotChosen(index, view)
                }
            }
        }

        Flow {
            width: parent.width
            topPadding: 4
            spacing: 6
            visible: pane.planet.commanded || pane.sandbox

            IconButton {
                objectName: "aim"
                visible: pane.planet.commanded
                icon: "rocket"
                text: qsTr("Send ships")
                title: qsTr("Or click a planet in range, drag to it, or right-click it")
                tint: Theme.gold
                action: "fleet"
                onActivated: pane.gate.chart.proceed()
            }

            IconButton {
                objectName: "hire"
                visible: pane.planet.commanded && pane.planet.star.home
                icon: "two-coins"
                text: qsTr("Hire")
                title: qsTr("Hire a ship for %1 gold").arg(pane.planet.shipPrice)
                repeats: true
                available: pane.planet.hireable > 0
                onActivated: pane.desk.hire(1)
            }

            IconButton {
                objectName: "hireAll"
                visible: pane.planet.commanded && pane.planet.star.home && pane.planet.hireable > 1
                icon: "two-coins"
                text: "×" + pane.planet.hireable
                title: qsTr("Hire ships with all your gold")
                onActivated: pane.desk.hire(pane.planet.hireable)
            }

            Repeater {
                model: pane.sandbox ? ["giftGold", "giftShips", "giftTech", "claim"] : []

                IconButton {
                    required property string modelData
                    required property int index

                    objectName: modelData
                    visible: index < 3 || !pane.planet.star.owned
                    icon: "magic-swirl"
                    tint: Theme.arcane
                    repeats: true
                    text: [qsTr("500 gold"), qsTr("25 ships"), qsTr("1 tech"), qsTr("Claim")][index]
                    onActivated: pane.desk.grant(modelData, [500, 25, 1, 0][index])
                }
            }
        }

        Caption {
            topPadding: 6
            visible: pane.desk.traffic.count > 0 || pane.planet.route !== ""
            text: qsTr("Fleets")
        }

        TrafficLine {
            objectName: "route"
            visible: pane.planet.route !== ""
            icon: "cycle"
            colour: Theme.gold
            text: pane.planet.route
            cancellable: pane.planet.commanded
            onCancelled: pane.desk.endRoute()
        }

        Repeater {
            model: pane.desk.traffic

            TrafficLine {
                required property optionView view
                required property int index

                objectName: "traffic" + index
                icon: view.icon
                colour: view.colour
                text: view.label + " · " + view.detail
                cancellable: view.open
                onCancelled: pane.gate.play.withdraw(view.place)
            }
        }

        Prose {
            width: parent.width
            topPadding: 8
            text: pane.planet.lore
            size: 17
        }
    }
}
