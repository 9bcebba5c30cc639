// Plays the last cycle's battles, duel by duel.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property BattleReel reel
    readonly property battleView battle: reel.battle
    property real share

    objectName: "battleViewer"
    dimming: 0.8
    favourite: close
    onBattleChanged: playing.restart()
    Accessible.name: battle.title

    NumberAnimation on share {
        id: playing

        from: 0
        to: 1
        duration: Math.max(1, Math.min(900 + 60 * (overlay.battle.attackers + overlay.battle.defenders), 3200) * Theme.pace)
    }

    Pane {
        anchors.centerIn: parent
        width: 1040
        height: 600

        PageTitle {
            y: 18
            text: overlay.battle.title
            size: 36
        }

        Line {
            y: 84
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: overlay.battle.terms
            color: Theme.dimInk
            size: 14
        }

        Glow {
            x: 680
            y: 120
            width: 360
            colour: overlay.share === 1 && overlay.battle.captured ? overlay.battle.attacker.colour : overlay.battle.defender.colour
            opacity: 0.7
        }

        Picture {
            x: 700
            y: 140
            width: 320
            height: 320
            art: overlay.battle.art
        }

        // The shots of the duel that is being fought.
        Repeater {
            model: overlay.share < 1 && Theme.moving ? 6 : 0

            Rectangle {
                required property int index
                readonly property real phase: overlay.share * 9 + index * 0.37

                x: 340 + 100 * (index % 2 === 0 ? phase % 1 : 1 - phase % 1)
                y: 210 + (Math.floor(phase) * 67 + index * 41) % 190
                width: 36
                height: 2
                color: index % 2 === 0 ? overlay.battle.attacker.colour : overlay.battle.defender.colour
            }
        }

        Squadron {
            objectName: "attackers"
            x: 60
            y: 124
            side: overlay.battle.attacker
            art: overlay.battle.attackerShip
            attacks: true
            most: Math.max(overlay.battle.attackers, overlay.battle.defenders)
            start: overlay.battle.attackers
            ships: overlay.battle.attackers > 0 ? overlay.reel.shipsLeft(true, overlay.share) : 0
        }

        Squadron {
            objectName: "defenders"
            x: 480
            y: 124
            side: overlay.battle.defender
            art: overlay.battle.defenderShip
            attacks: false
            most: Math.max(overlay.battle.attackers, overlay.battle.defenders)
            start: overlay.battle.defenders
            ships: overlay.battle.defenders > 0 ? overlay.reel.shipsLeft(false, overlay.share) : 0
        }

        Heading {
            objectName: "verdict"
            x: 40
            y: 466
            width: parent.width - 80
            horizontalAlignment: Text.AlignHCenter
            visible: overlay.share === 1
            text: overlay.battle.verdict
            color: overlay.battle.captured ? overlay.battle.attacker.colour : overlay.battle.defender.colour
            size: 30
        }

        Pager {
            x: 30
            y: 538
            visible: overlay.reel.count > 1
            noun: qsTr("Battle")
            page: overlay.reel.place
            pages: overlay.reel.count
            onTurned: page => overlay.reel.place = page
        }

        IconButton {
            objectName: "again"
            x: parent.width - width - 30
            y: 538
            icon: "clockwise-rotation"
            text: qsTr("Again")
            onActivated: playing.restart()
        }

        CloseButton {
            id: close

            onActivated: overlay.dismissed()
        }
    }
}
