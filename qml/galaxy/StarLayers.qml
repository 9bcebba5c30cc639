// All that lies on the map. Each layer holds things of one kind, so that it is drawn in one go.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: world

    required property StarChart chart
    // Stage units to a hop.
    required property real unit
    // How far the last cycle's fleets have flown, from 0 to 1.
    required property real flight
    readonly property real magnification: Math.max(0.625, Math.min(Math.round(unit / 11) / 8, 1.375))
    readonly property bool crowded: magnification < 0.8
    readonly property point chosen: chart.chosen.place

    signal picked(int planet)

    // One ring for each cycle of flight; the last is the range.
    Repeater {
        model: world.chart.range > 0 ? Math.min(Math.ceil(world.chart.range / world.chart.speed - 0.001), 6) : 0

        Rectangle {
            required property int index
            readonly property real reach: world.chart.range - index * world.chart.speed > world.chart.speed && index < 5 ? (index + 1) * world.chart.speed : world.chart.range
            readonly property bool outer: reach === world.chart.range

            x: world.chosen.x * world.unit - radius
            y: world.chosen.y * world.unit - radius
            width: 2 * radius
            height: 2 * radius
            radius: reach * world.unit
            color: "transparent"
            border.color: Qt.alpha(world.chart.chosen.side.colour, outer ? 0.7 : 0.22)
            border.width: outer ? 2 : 1
        }
    }

    Repeater {
        model: world.chart.courses

        Lane {
            required property courseView view
            readonly property bool ended: view.after === 1

            from: view.from
            to: view.to
            unit: world.unit
            color: Qt.alpha(view.colour, view.ships === 0 ? 0.28 : 0.45)
            height: view.ships === 0 ? 5 : 1.5
            visible: !ended || world.flight < 1
        }
    }

    Lane {
        visible: world.chart.aiming
        from: world.chosen
        to: world.chart.sortie.target.place
        unit: world.unit
        color: Theme.gold
        height: 3
    }

    Repeater {
        model: world.chart.stars

        StarSpot {
            id: star

            required property int index

            unit: world.unit
            magnification: world.magnification

            Picture {
                anchors.centerIn: parent
                width: Math.round(star.size * 1.2)
                height: width
                scale: world.magnification
                visible: star.view.owned
                art: Art.aura(star.view.side.colour)
                immediate: true
            }

            Picture {
                anchors.centerIn: parent
                width: star.size
                height: width
                scale: world.magnification
                sharpness: world.crowded ? 1 : 1.5
                opacity: star.view.reachable || star.view.owned ? 1 : 0.6
                art: star.view.art
            }

            Pressable {
                id: handle

                readonly property bool marked: star.place === world.chosen || (world.chart.aiming && star.place === world.chart.sortie.target.place)

                objectName: "star" + star.index
                anchors.fill: parent
                activeFocusOnTab: false
                draggable: star.view.own
                rightClicks: true
                repeats: true
                sound: "hover"
                notes: marked ? "" : star.view.notes
                tipBeside: true
                onActivated: world.picked(star.index)
                onRightClicked: world.chart.aimAt(star.index)
                onDragged: place => {
                    const at = world.mapFromItem(null, place.x, place.y);
                    world.chart.drag(star.index, Qt.point(at.x / world.unit, at.y / world.unit));
                }
                Accessible.name: star.view.name

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: handle.marked ? -5 : 0
                    visible: handle.marked || handle.lit
                    radius: width / 2
                    color: "transparent"
                    border.color: handle.marked && star.place !== world.chosen ? Theme.gold : Theme.ink
                    border.width: 2.5
                }
            }
        }
    }

    // The faction's sign tells owners apart without colour.
    Repeater {
        model: world.chart.stars

        StarSpot {
            id: rim

            unit: world.unit
            magnification: world.magnification

            Picture {
                x: -Math.round(width * 0.4)
                y: x
                width: (world.crowded ? 16 : 22) + (rim.view.home ? 6 : 0)
                height: width
                visible: rim.view.owned
                art: Art.badge(rim.view.side.icon, rim.view.side.colour, rim.view.home ? Theme.gold : rim.view.side.colour)
                immediate: true
            }

            Picture {
                anchors.right: parent.right
                anchors.rightMargin: y
                y: -Math.round(width * 0.4)
                width: (world.crowded ? 14 : 20) + (rim.view.threatened ? 6 : 0)
                height: width
                visible: rim.view.threatened || rim.view.contested
                art: rim.view.threatened ? Art.badge("hazard-sign", Theme.harm, Theme.harm) : Art.badge("crossed-swords", Theme.gold, Theme.edge)
                immediate: true
            }
        }
    }

    Repeater {
        model: world.chart.courses

        FleetSpot {
            id: fleet

            objectName: "fleet"
            unit: world.unit
            flight: world.flight
            clearance: 40 * world.magnification

            Picture {
                anchors.centerIn: parent
                width: fleet.view.ships === 0 ? 14 : world.crowded ? 20 : 26
                height: width
                art: fleet.view.art
                immediate: true
                sharpness: 2
                rotation: Math.atan2(fleet.way.y, fleet.way.x) * 180 / Math.PI
            }
        }
    }

    Repeater {
        model: world.chart.stars

        StarSpot {
            id: caption

            unit: world.unit
            magnification: world.magnification

            Numeral {
                anchors.horizontalCenter: parent.horizontalCenter
                y: parent.height + (caption.place === world.chosen ? 4 : 0)
                text: caption.view.name
                color: caption.view.owned ? caption.view.side.colour : Theme.dimInk
                size: world.crowded ? 10 : 12
                style: Text.Raised
                font.weight: Font.Medium
                Accessible.ignored: true
            }
        }
    }

    Repeater {
        model: world.chart.courses

        FleetSpot {
            id: tally

            unit: world.unit
            flight: world.flight
            clearance: 40 * world.magnification

            Numeral {
                x: -width / 2
                y: -height - (world.crowded ? 5 : 8)
                visible: tally.view.ships > 0
                text: tally.view.ships
                color: "#ffe9b8"
                style: Text.Raised
                size: world.crowded ? 10 : 12
            }
        }
    }

    // Text that has both an outline and a filling is drawn by itself, so those are two layers.
    Repeater {
        model: 2

        Item {
            id: coat

            required property int index

            Repeater {
                model: world.chart.stars

                StarSpot {
                    id: count

                    unit: world.unit
                    magnification: world.magnification

                    Numeral {
                        anchors.centerIn: parent
                        text: count.view.ships
                        color: coat.index === 0 ? Theme.night : Theme.ink
                        style: coat.index === 0 ? Text.Outline : Text.Normal
                        size: world.crowded ? 13 : 16
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
