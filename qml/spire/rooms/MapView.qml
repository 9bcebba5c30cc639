// A realm's map, from left to right, with its legend.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: atlas

    required property MapModel map
    required property string portrait
    required property color heroColour
    // Kept free under the legend.
    property int footroom: 0
    property int pointed: -1

    anchors.fill: parent

    Shortcut {
        sequence: Theme.keyOf("mark")
        enabled: atlas.enabled && atlas.pointed >= 0
        onActivated: atlas.map.mark(atlas.pointed)
    }

    Veil {
        strength: 0.66
    }

    PageTitle {
        id: title

        y: 10
        width: 480
        text: atlas.map.name
    }

    Prose {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: title.bottom
        anchors.topMargin: 5
        width: 1100
        height: 56
        horizontalAlignment: Text.AlignHCenter
        text: atlas.map.lore
        fontSizeMode: Text.Fit
        minimumPixelSize: 14
        size: 19
    }

    Picture {
        id: chart

        anchors.centerIn: parent
        anchors.verticalCenterOffset: 20 - atlas.footroom / 2
        width: Math.min(parent.width - 40, 1500)
        height: parent.height - 210 - atlas.footroom
        art: atlas.map.chart

        Repeater {
            model: atlas.map.nodes

            MapNode {
                required property int index

                objectName: "node" + index
                x: Math.round(view.place.x * chart.width - width / 2)
                y: Math.round(view.place.y * chart.height - height / 2)
                size: Math.min(62, chart.width / (atlas.map.rows + 1) - 2)
                boss: atlas.map.boss
                portrait: atlas.portrait
                heroColour: atlas.heroColour
                onLitChanged: atlas.pointed = lit && view.ahead ? index : atlas.pointed === index ? -1 : atlas.pointed
                onActivated: reachable ? atlas.map.travel(index) : atlas.map.mark(index)
                onRightClicked: atlas.map.mark(index)
            }
        }
    }

    Column {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 14 + atlas.footroom
        spacing: 6

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 26

            Repeater {
                model: atlas.map.legend

                IconText {
                    required property optionView view

                    icon: Theme.iconOf(view.icon)
                    colour: Theme.colourOf(view.icon)
                    text: view.label
                    size: 20
                }
            }
        }

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("To plan a path, mark nodes ahead with a right click or %1.").arg(Theme.keyOf("mark"))
            color: Theme.dimInk
            size: 12
        }
    }
}
