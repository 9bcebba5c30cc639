// A fight: both sides, the hand, and the piles.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: page

    required property FightModel fight
    required property CardBrowser browser
    required property color heroColour
    readonly property bool picking: fight.aiming || fight.constructPrompt !== ""

    objectName: "fightScreen"
    onPickingChanged: refocus()
    Keys.onEscapePressed: event => {
        event.accepted = fight.aiming;
        fight.cancelAim();
    }

    Connections {
        target: page.fight

        function onChanged(): void {
            dealing.stop();
            page.refocus();
        }
    }

    // A second press of End turn must not throw away a hand that the player has not seen.
    Timer {
        id: dealing

        interval: 700
    }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onClicked: page.fight.cancelAim()
    }

    Prose {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 8
        text: page.fight.aiming ? qsTr("Choose an enemy") : page.picking ? page.fight.constructPrompt : page.fight.title + " · " + qsTr("Turn %1").arg(page.fight.turn) + (page.fight.wardTask === "" ? "" : " · " + page.fight.wardTask)
        color: page.picking ? Theme.gold : Theme.dimInk
    }

    Battlefield {
        width: parent.width
        height: parent.height / 2 + 52
        fight: page.fight
        heroColour: page.heroColour
    }

    Hand {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        width: parent.width - 400
        cards: page.fight.hand
        raised: page.fight.raisedCard
        waiting: page.picking
        onPicked: index => page.fight.playCard(index)
    }

    Column {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: 14
        spacing: 8

        KeyHint {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: page.fight.abilities.count > 0
            text: qsTr("Abilities")
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 7

            Repeater {
                model: page.fight.abilities

                AbilityButton {
                    objectName: "ability" + view.kind
                    key: "QWR"[view.kind]
                    onActivated: page.fight.useAbility(view.kind)
                }
            }
        }

        GlassButton {
            objectName: "endTurn"
            height: 58
            text: qsTr("End turn")
            key: "E"
            strong: !page.fight.canPlay
            primary: true
            enabled: !dealing.running
            opacity: enabled ? 1 : 0.5
            onActivated: {
                page.fight.endTurn();
                dealing.start();
            }
        }

        FigureButton {
            width: parent.width
            icon: "card-burn"
            text: qsTr("Exhausted %1").arg(page.fight.exhaustCount)
            key: "X"
            onActivated: page.browser.showPile("exhaust")
        }

        FigureButton {
            width: parent.width
            icon: "card-discard"
            text: qsTr("Discard %1").arg(page.fight.discardCount)
            key: "S"
            onActivated: page.browser.showPile("discard")
        }
    }

    Column {
        anchors.left: parent.left
        anchors.bottom: parent.bottom
        anchors.margins: 14
        spacing: 20

        Foresight {
            cards: page.fight.foreseen
        }

        EnergyGem {
            anchors.horizontalCenter: parent.horizontalCenter
            energy: page.fight.energy
        }

        FigureButton {
            objectName: "drawPile"
            width: 170
            icon: "card-draw"
            text: qsTr("Draw %1").arg(page.fight.drawCount)
            key: "A"
            onActivated: page.browser.showPile("draw")
        }
    }
}
