// The hero's HP, XP and figures, and what the class's mechanic says.
import QtQuick
import EchoSpire

Panel {
    id: strip

    required property DescentHud hud
    readonly property vitalsView view: hud.vitals

    width: 336
    height: 84
    edge: Theme.bronze
    cut: 12

    Medallion {
        x: 10
        y: 10
        icon: strip.hud.delver.icon
        colour: strip.hud.delver.figure.colour
        size: 56
    }

    Numeral {
        x: 38 - width / 2
        y: 78 - height
        text: qsTr("Lv %1").arg(strip.view.level)
        color: Theme.gold
        size: 13
    }

    DrainBar {
        objectName: "hp"
        x: 76
        y: 12
        width: 246
        height: 22
        share: strip.view.hp / Math.max(strip.view.maxHp, 1)
        from: share < 0.3 ? "#b87020" : "#1f7850"
        to: share < 0.3 ? Theme.gold : "#4cc084"

        Numeral {
            anchors.centerIn: parent
            text: strip.view.hp + " / " + strip.view.maxHp
            size: 14
        }
    }

    Rectangle {
        x: 76
        y: 38
        width: 246
        height: 6
        color: Theme.night
        border.color: Theme.edge

        Rectangle {
            x: 1
            y: 1
            width: 244 * Math.min(strip.view.xp, 1)
            height: 4
            color: Theme.arcane
        }
    }

    Row {
        x: 76
        y: 52
        spacing: 16

        IconText {
            icon: "broadsword"
            text: strip.view.attack
            size: 20
        }

        IconText {
            icon: "shield"
            text: strip.view.defence
            colour: Theme.guard
            size: 20
        }

        IconText {
            visible: strip.view.critCharges > 0
            icon: "targeted"
            text: qsTr("%1 sure").arg(strip.view.critCharges)
            colour: Theme.gold
            textColour: Theme.gold
            size: 20
        }
    }
}
