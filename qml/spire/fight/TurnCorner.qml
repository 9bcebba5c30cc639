// Right of the hand: the abilities, the end of the turn, undo, and the piles that cards go to.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: corner

    required property FightModel fight
    required property CardBrowser browser
    readonly property Item discardPile: pile

    anchors.bottom: parent.bottom
    z: 1
    width: 210
    height: 232

    Row {
        anchors.horizontalCenter: end.horizontalCenter

        Repeater {
            model: corner.fight.means.abilities

            AbilityButton {
                objectName: "ability" + view.kind
                action: ["innate", "ultimate", "faction"][view.kind]
                onActivated: corner.fight.useAbility(view.kind)
            }
        }
    }

    GlassButton {
        id: end

        objectName: "endTurn"
        x: 8
        y: 78
        width: 190
        height: 52
        text: corner.fight.enemyTurn ? qsTr("Skip ahead") : corner.fight.warning ? qsTr("End it anyway") : qsTr("End turn")
        action: "endTurn"
        strong: corner.fight.warning || (corner.fight.means.playableCount === 0 && !corner.fight.enemyTurn)
        tint: corner.fight.warning ? Theme.harm : Theme.gold
        primary: true
        repeats: corner.fight.warning
        onActivated: corner.fight.endTurn()
    }

    Panel {
        objectName: "endTurnWarning"
        x: end.x + end.width - width
        y: end.y - height - 6
        width: end.width
        height: 76
        visible: corner.fight.warning
        edge: Theme.harm
        tint: Theme.harm
        glow: 0.3
        Accessible.role: Accessible.AlertMessage
        Accessible.name: warning.text

        Label {
            id: warning

            anchors.fill: parent
            anchors.margins: 10
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            text: corner.fight.means.playableCount === 1 ? qsTr("You can still play a card.") : qsTr("You can still play one of %1 cards.").arg(corner.fight.means.playableCount)
        }
    }

    UndoButton {
        x: 10
        y: 184
        fight: corner.fight
    }

    IconButton {
        objectName: "exhaustPile"
        x: 54
        y: 184
        icon: "card-burn"
        text: corner.fight.means.exhaustCount
        title: qsTr("Exhaust pile")
        tint: Theme.arcane
        action: "exhaust"
        onActivated: corner.browser.showPile("exhaust")
    }

    PileButton {
        id: pile

        objectName: "discardPile"
        x: 136
        y: 138
        title: qsTr("Discard pile")
        count: corner.fight.means.discardCount
        action: "discard"
        onActivated: corner.browser.showPile("discard")
    }
}
