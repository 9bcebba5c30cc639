import QtQuick
import EchoSpire

Pressable {
    id: node

    required property nodeView view
    required property real size
    required property figureView boss
    required property string portrait
    required property color heroColour
    readonly property bool reachable: view.exit > 0
    readonly property bool last: view.type === "boss"

    width: Math.round(size * (last ? 2.2 : view.type === "" ? 0.7 : 1))
    height: width
    enabled: view.ahead
    opacity: view.ahead || view.visited ? 1 : 0.3
    primary: reachable
    rightClicks: true
    action: reachable ? "pick" + (view.exit - 1) : ""
    notes: view.notes
    tipBox: Qt.rect(0, -12, width, height + 12)
    Accessible.name: view.name + (view.marked ? ", " + qsTr("marked") : "") + (reachable ? "" : ", " + qsTr("further ahead"))

    Sway {
        id: pulse

        visible: node.reachable
        period: 1700
    }

    Glow {
        anchors.centerIn: parent
        width: node.size * (2.5 + 0.3 * pulse.value)
        visible: node.reachable || node.view.current
        colour: node.view.current ? Theme.gold : Theme.light
    }

    Medallion {
        visible: !node.last
        icon: node.view.current ? node.portrait : Theme.iconOf(node.view.type)
        colour: node.view.current ? node.heroColour : node.view.visited ? Theme.bronze : Theme.colourOf(node.view.type)
        edge: node.lit ? Theme.ink : node.reachable ? Theme.light : node.view.visited ? Theme.gold : Theme.edge
        size: node.width
        scale: node.lit ? 1.15 : node.reachable ? 1.04 + 0.04 * pulse.value : 1
    }

    Statue {
        visible: node.last
        view: node.boss
        size: node.width
        swell: node.lit ? 0.06 : 0
    }

    Icon {
        x: parent.width - 20
        y: -14
        name: node.view.marked ? "flying-flag" : ""
        colour: Theme.mark
        size: 28
    }

    KeyCap {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: parent.bottom
        key: node.key
    }

    Prose {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: parent.bottom
        anchors.topMargin: node.reachable ? 16 : 0
        width: 130
        visible: node.last
        horizontalAlignment: Text.AlignHCenter
        text: node.view.name
        color: Theme.harm
        font.italic: false
        lineHeight: 0.9
        size: 18
    }
}
