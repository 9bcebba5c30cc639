// A fight: both sides, the hand, and the piles.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Page {
    id: page

    required property FightModel fight
    required property CardBrowser browser
    // The card that waits for a target, or -1.
    property int aiming: -1

    function cancelAim(): void {
        aiming = -1;
        fight.aimAt(-1);
    }

    objectName: "fightScreen"
    onAimingChanged: refocus()
    Keys.onEscapePressed: event => {
        event.accepted = aiming >= 0;
        cancelAim();
    }

    Connections {
        target: page.fight

        function onChanged(): void {
            page.aiming = -1;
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
        onClicked: page.cancelAim()
    }

    Prose {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 8
        text: page.aiming >= 0 ? qsTr("Choose an enemy") : page.fight.title + " · " + qsTr("Turn %1").arg(page.fight.turn)
        color: page.aiming >= 0 ? Theme.gold : Theme.dimInk
    }

    Item {
        id: field

        width: parent.width
        height: parent.height / 2 + 52

        FighterFigure {
            x: parent.width * 0.19 - width / 2
            anchors.bottom: parent.bottom
            view: page.fight.hero
            tint: Theme.light
            facing: 1

            Label {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 8
                visible: page.fight.incoming + page.fight.hpAtRisk > 0
                text: page.fight.hpAtRisk > 0 ? qsTr("Ending the turn costs %1 HP").arg(page.fight.hpAtRisk) : qsTr("%1 incoming, all blocked").arg(page.fight.incoming)
                color: page.fight.hpAtRisk > 0 ? Theme.harm : Theme.guard
                font.pixelSize: 14
            }
        }

        Row {
            x: parent.width * 0.665 - width / 2
            anchors.bottom: parent.bottom

            Repeater {
                model: page.fight.enemies

                FighterFigure {
                    required property int index

                    objectName: "enemy" + index
                    width: Math.min(250, field.width * 0.64 / page.fight.enemies.count)
                    stature: page.fight.tier === "boss" || page.fight.tier === "elite" ? 215 : 170
                    tint: page.fight.tier === "boss" ? Theme.arcane : page.fight.tier === "elite" ? Theme.harm : "#e0a48c"
                    facing: -1
                    aimable: page.aiming >= 0
                    key: aimable ? index + 1 : ""
                    onLitChanged: page.fight.aimAt(lit ? index : -1)
                    onActivated: {
                        if (aimable) {
                            page.fight.playCard(page.aiming, index);
                        }
                    }
                }
            }
        }
    }

    Hand {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        width: parent.width - 400
        cards: page.fight.hand
        raised: page.aiming
        onPicked: (index, aimed) => {
            if (aimed) {
                page.aiming = page.aiming === index ? -1 : index;
            } else {
                page.fight.playCard(index, -1);
            }
        }
    }

    Column {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: 14
        spacing: 8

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
        spacing: 26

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
