// All that lies over the world while one plays.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: bars

    required property DescentPlay play
    required property DescentHud hud
    readonly property vitalsView view: hud.vitals
    readonly property bool wide: Preferences.minimap === 1

    anchors.fill: parent

    Vitals {
        x: 12
        y: parent.height - height - 12
        hud: bars.hud
    }

    Row {
        x: 360
        y: parent.height - 82
        spacing: 10

        WaitDial {
            icon: "dodging"
            key: qsTr("Space")
            wait: bars.hud.dodgeWait
        }

        WaitDial {
            icon: bars.hud.delver.abilityIcon
            colour: bars.hud.delver.figure.colour
            key: "E"
            wait: bars.hud.abilityWait
        }

        Panel {
            anchors.verticalCenter: parent.verticalCenter
            width: indicator.width + 28
            height: 30
            visible: indicator.text !== ""
            edge: bars.view.indicating ? Theme.gold : Theme.edge
            tint: Theme.gold
            glow: bars.view.indicating ? 1 : 0
            opacity: bars.view.indicating ? 1 : 0.45

            Caption {
                id: indicator

                objectName: "indicator"
                anchors.centerIn: parent
                text: bars.view.indicator
                color: bars.view.indicating ? Theme.ink : Theme.dimInk
            }
        }
    }

    Column {
        x: 18
        y: 8

        Heading {
            objectName: "depth"
            width: 220
            text: qsTr("Depth %1").arg(bars.view.depth)
            color: Theme.gold
            style: Text.Outline
            styleColor: Theme.night
            size: 28
        }

        Prose {
            width: 220
            text: bars.view.place
            style: Text.Outline
            styleColor: Theme.night
            size: 18
        }

        Column {
            topPadding: 14
            spacing: 3
            visible: bars.view.streakName !== ""

            Numeral {
                text: bars.view.streak + "× " + bars.view.streakName
                color: Theme.gold
                font.italic: true
                size: 18 + Math.min(bars.view.streak, 15) / 2
            }

            Rectangle {
                width: 130 * bars.hud.streakWait
                height: 3
                color: Theme.gold
            }
        }
    }

    BossBar {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 4
        width: parent.width - 520
        visible: view.name !== ""
        view: bars.hud.boss
    }

    Item {
        objectName: "minimap"
        x: parent.width - width - 12
        y: 56
        width: bars.wide ? 480 : 176
        height: bars.wide ? 360 : 136
        visible: Preferences.minimap !== 2 && bars.hud.boss.name === ""

        Panel {
            anchors.fill: parent
            edge: Theme.bronze
            opacity: bars.wide ? 0.4 : 0.85
        }

        MinimapItem {
            anchors.fill: parent
            anchors.margins: 8
            play: bars.play
        }
    }

    Row {
        x: parent.width - width - 12
        y: 12
        spacing: 6

        IconButton {
            objectName: "map"
            icon: "treasure-map"
            title: qsTr("Map: compact, expanded or hidden")
            action: "map"
            activeFocusOnTab: false
            repeats: true
            onActivated: Preferences.minimap = (Preferences.minimap + 1) % 3
        }

        IconButton {
            objectName: "pause"
            icon: "pause-button"
            title: qsTr("Pause")
            activeFocusOnTab: false
            onActivated: bars.play.paused = true
        }
    }

    Grid {
        x: parent.width - width - 12
        y: parent.height - height - 16
        columns: 14
        spacing: 4
        scale: 0.8
        transformOrigin: Item.BottomRight
        layoutDirection: Qt.RightToLeft
        enabled: false

        Repeater {
            model: bars.hud.gifts

            GiftBadge {}
        }
    }

    ControlsHint {
        x: parent.width - width - 16
        y: parent.height - height - 24
        visible: bars.view.level === 1
        horizontalAlignment: Text.AlignRight
        style: Text.Outline
        styleColor: Theme.night
    }

    Pane {
        objectName: "tablet"
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height - height - 112
        width: 620
        height: inscription.height + 32
        visible: bars.view.tablet !== ""

        Prose {
            id: inscription

            anchors.centerIn: parent
            width: 560
            horizontalAlignment: Text.AlignHCenter
            text: bars.view.tablet
        }
    }
}
