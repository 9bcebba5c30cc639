// A realm's map, from left to right, with its legend.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: atlas

    required property MapModel map

    anchors.fill: parent

    Column {
        y: 20
        width: parent.width

        Heading {
            anchors.horizontalCenter: parent.horizontalCenter
            text: atlas.map.name
        }

        Prose {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 980
            horizontalAlignment: Text.AlignHCenter
            text: atlas.map.lore
        }
    }

    Item {
        id: chart

        anchors.fill: parent
        anchors.margins: 36
        anchors.topMargin: 130
        anchors.bottomMargin: 96

        Repeater {
            model: atlas.map.trails

            Rectangle {
                required property trailView view
                readonly property real across: (view.to.x - view.from.x) * chart.width
                readonly property real down: (view.to.y - view.from.y) * chart.height

                x: view.from.x * chart.width
                y: view.from.y * chart.height - height / 2
                width: Math.sqrt(across * across + down * down)
                height: view.walked || view.open ? 3 : 1.5
                transformOrigin: Item.Left
                rotation: Math.atan2(down, across) * 180 / Math.PI
                antialiasing: true
                color: view.walked ? Theme.gold : view.open ? Theme.light : Theme.dimInk
                opacity: view.walked || view.open ? 0.85 : view.revealed ? 0.45 : 0.16
            }
        }

        Repeater {
            model: atlas.map.nodes

            MapNode {
                required property int index

                objectName: "node" + index
                x: view.place.x * chart.width - width / 2
                y: view.place.y * chart.height - height / 2
                size: Math.min(56, chart.width / atlas.map.rows - 6)
                onActivated: atlas.map.travel(index)
            }
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: chart.bottom
        anchors.topMargin: 4
        spacing: 26
        opacity: 0.8

        Repeater {
            model: ["combat", "elite", "event", "shop", "rest", "treasure", "anchor", "boss", "fog"]

            Figure {
                required property string modelData
                required property int index

                icon: Theme.iconOf(modelData)
                colour: Theme.colourOf(modelData)
                text: [qsTr("Fight"), qsTr("Elite"), qsTr("Event"), qsTr("Shop"), qsTr("Rest"), qsTr("Treasure"), qsTr("Anchor: lifts the fog"), qsTr("Boss"), qsTr("Fog")][index]
                size: 19
            }
        }
    }
}
