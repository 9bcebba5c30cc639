import QtQuick
import EchoSpire

Pressable {
    id: node

    required property nodeView view
    required property real size
    readonly property bool reachable: view.exit > 0
    readonly property color tint: Theme.colourOf(view.type)

    width: size * (view.type === "boss" ? 1.4 : view.type === "" ? 0.6 : 1)
    height: width
    enabled: reachable
    primary: true
    key: reachable ? view.exit : ""
    scale: lit ? 1.15 : 1
    Accessible.name: view.name

    Behavior on scale {
        NumberAnimation {
            duration: Theme.quick
        }
    }

    Glow {
        anchors.centerIn: parent
        width: node.width * 2.6
        visible: node.reachable || node.view.current
        colour: node.view.current ? Theme.gold : Theme.light
        opacity: 0.7
    }

    Rectangle {
        anchors.fill: parent
        radius: width / 2
        color: Theme.night
        border.color: node.lit ? Theme.ink : node.reachable ? Theme.light : node.view.visited ? Theme.gold : Theme.edge
        border.width: node.reachable || node.view.current ? 2.5 : 1
    }

    Icon {
        anchors.centerIn: parent
        name: Theme.iconOf(node.view.type)
        colour: node.tint
        size: node.width * 0.62
        opacity: node.view.type === "" ? 0.35 : node.view.visited && !node.view.current ? 0.5 : 1
    }

    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: parent.bottom
        anchors.topMargin: 4
        width: node.view.type === "boss" ? 120 : implicitWidth
        visible: node.reachable || node.view.type === "boss"
        horizontalAlignment: Text.AlignHCenter
        text: (node.reachable ? node.key + " · " : "") + node.view.name
        style: Text.Outline
        styleColor: Theme.night
        font.pixelSize: 13
    }
}
