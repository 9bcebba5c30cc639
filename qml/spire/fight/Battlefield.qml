// Everyone in a fight, standing on its foot: the hero, the constructs and the ward on the left, and the enemies on the right.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: battlefield

    required property FightModel fight
    required property Effects sparks
    // The enemy that an arrow rests on, or -1.
    required property int target
    readonly property FieldModel field: fight.field
    readonly property Item hero: heroFigure.statue
    readonly property bool guarding: field.wardTask !== ""
    readonly property bool crowded: field.enemies.count > 3
    property int pointed: -1
    property int lastTarget: 0
    // Until someone is hit, they stand where they belong without sliding there.
    property bool fought: false
    property real tremor: 0

    function enemyAt(place: point): int {
        for (let i = 0; i < foes.count; ++i) {
            const foe = foes.itemAt(i);
            if (foe.enabled && foe.contains(mapToItem(foe, place))) {
                return i;
            }
        }
        return -1;
    }

    // The enemy that a hint points at, or else the one that was aimed at last.
    function likelyTarget(): Item {
        for (let i = 0; i < foes.count; ++i) {
            if ((foes.itemAt(i) as Fighter).hinted) {
                return foes.itemAt(i);
            }
        }
        return foes.itemAt(lastTarget);
    }

    function middleOf(enemy: int): point {
        const foe = foes.itemAt(enemy) as Fighter;
        return foe ? foe.statue.mapToItem(battlefield, foe.statue.width / 2, foe.statue.height / 2) : Qt.point(0, 0);
    }

    function shake(weight: real): void {
        quake.from = Math.min(3 + 36 * weight, 15);
        quake.restart();
        fought = true;
    }

    transform: Translate {
        x: battlefield.tremor * Math.sin(battlefield.tremor * 5.1)
        y: battlefield.tremor * Math.cos(battlefield.tremor * 3.7) / 2
    }

    NumberAnimation {
        id: quake

        target: battlefield
        property: "tremor"
        to: 0
        duration: 300 * Theme.stride
    }

    Transition {
        id: closingRanks

        NumberAnimation {
            property: "x"
            duration: 260 * Theme.stride
            easing.type: Easing.InOutQuad
        }
    }

    Row {
        id: allies

        x: battlefield.field.hasConstructs || battlefield.guarding || battlefield.crowded ? 26 : Math.round(battlefield.width * 0.2 - 120)
        height: parent.height

        Fighter {
            id: heroFigure

            objectName: "hero"
            width: 240
            view: battlefield.field.hero
            sparks: battlefield.sparks
            stature: 300
            atRisk: battlefield.fight.animating ? 0 : battlefield.field.hpAtRisk
            onStruck: weight => battlefield.shake(weight)

            Forecast {
                anchors.horizontalCenter: parent.horizontalCenter
                y: -height - 2
                visible: !battlefield.fight.enemyTurn && battlefield.field.livingEnemies > 0
                field: battlefield.field
            }
        }

        Item {
            width: 124
            height: parent.height
            visible: battlefield.field.hasConstructs

            Repeater {
                model: battlefield.field.constructs

                Item {
                    id: slot

                    required property FighterModel view
                    required property int index

                    x: index === 1 ? 20 : 4
                    width: 100
                    height: battlefield.height + 40 - 112 * index

                    Medallion {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: parent.height - 56
                        visible: !slot.view.standing
                        opacity: 0.4
                        icon: "cog"
                        colour: Theme.dimInk
                        edge: Theme.edge
                        size: 44
                    }

                    Fighter {
                        objectName: "construct" + slot.index
                        width: parent.width
                        view: slot.view
                        sparks: battlefield.sparks
                        stature: 86
                        compact: true
                        aimable: battlefield.fight.constructPrompt !== ""
                        action: aimable ? "pick" + slot.index : ""
                        onActivated: battlefield.fight.chooseConstruct(slot.index)
                    }
                }
            }
        }

        Fighter {
            objectName: "ward"
            width: 150
            visible: battlefield.guarding
            view: battlefield.field.ward
            sparks: battlefield.sparks
            notes: battlefield.field.wardNotes + view.notes
            stature: 170
            atRisk: battlefield.fight.animating ? 0 : battlefield.field.wardHpAtRisk

            IconText {
                anchors.horizontalCenter: parent.horizontalCenter
                y: -height
                visible: battlefield.field.wardHpAtRisk > 0 && !battlefield.fight.enemyTurn
                icon: "broken-heart"
                text: "−" + battlefield.field.wardHpAtRisk
                colour: Theme.harm
            }
        }
    }

    Row {
        id: enemies

        readonly property real start: Math.max(battlefield.width * (battlefield.crowded ? 0.24 : 0.38), allies.x + allies.width + 10)
        readonly property real room: battlefield.width - 14 - start

        x: Math.round(start + (room - width) / 2)
        height: parent.height
        move: Theme.moving && battlefield.fought ? closingRanks : null

        Behavior on x {
            enabled: Theme.moving && battlefield.fought

            NumberAnimation {
                duration: 260 * Theme.stride
                easing.type: Easing.InOutQuad
            }
        }

        Repeater {
            id: foes

            model: battlefield.field.enemies

            Fighter {
                required property int index
                readonly property string tier: battlefield.field.tier

                objectName: "enemy" + index
                // The repeater is a child of the row too.
                width: Math.floor(Math.min(290, enemies.room / Math.max(enemies.visibleChildren.length - 1, 1)))
                visible: present
                sparks: battlefield.sparks
                stature: Math.min(view.minor ? 160 : tier === "boss" ? 310 : tier === "elite" ? 270 : 225, Math.round(width * 1.14))
                hostile: true
                aimable: battlefield.fight.aiming
                targeted: index === battlefield.target
                action: aimable ? "pick" + index : ""
                onLitChanged: battlefield.pointed = lit ? index : battlefield.pointed === index ? -1 : battlefield.pointed
                onActivated: {
                    battlefield.lastTarget = index;
                    battlefield.fight.strike(index);
                }
                onStruck: weight => battlefield.shake(weight / 2)
            }
        }
    }
}
