// Everyone in a fight: the hero, the constructs and the ward on the left, and the enemies on the right.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: field

    required property FightModel fight
    required property color heroColour
    readonly property bool guarding: fight.wardTask !== ""
    // Once summons have made a crowd, the fallen give up their places.
    readonly property bool crowded: fight.enemies.count > 3

    Row {
        id: allies

        x: field.fight.hasConstructs || field.guarding ? 30 : field.width * 0.19 - 115
        anchors.bottom: parent.bottom

        FighterFigure {
            anchors.bottom: parent.bottom
            width: 230
            view: field.fight.hero
            tint: field.heroColour
            facing: 1
            caption: field.fight.hpAtRisk > 0 ? qsTr("Ending the turn costs %1 HP").arg(field.fight.riskText) : field.fight.incoming > 0 ? qsTr("%1 incoming, none reaches you").arg(field.fight.incoming) : ""
            alarmed: field.fight.hpAtRisk > 0
        }

        Column {
            anchors.bottom: parent.bottom
            visible: field.fight.hasConstructs

            Repeater {
                model: field.fight.constructs

                Item {
                    id: slot

                    required property FighterModel view
                    required property int index

                    width: 140
                    height: 112

                    Panel {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: 8
                        width: 54
                        height: 54
                        visible: slot.view.hp === 0
                        opacity: 0.5
                    }

                    FighterFigure {
                        objectName: "construct" + slot.index
                        width: parent.width
                        view: slot.view
                        tint: Theme.gold
                        facing: 1
                        compact: true
                        aimable: field.fight.constructPrompt !== ""
                        key: aimable ? slot.index + 1 : ""
                        tipBeside: true
                        onActivated: {
                            if (aimable) {
                                field.fight.chooseConstruct(slot.index);
                            }
                        }
                    }
                }
            }
        }

        FighterFigure {
            objectName: "ward"
            anchors.bottom: parent.bottom
            width: 170
            visible: field.guarding
            view: field.fight.ward
            notes: field.fight.wardNotes + view.notes
            stature: 120
            tint: Theme.life
            facing: 1
            caption: field.fight.wardHpAtRisk > 0 ? qsTr("Would lose %1 HP").arg(field.fight.wardHpAtRisk) : ""
            alarmed: true
        }
    }

    Row {
        id: enemies

        readonly property real start: Math.max(field.width * 0.345, allies.x + allies.width)
        readonly property real room: field.width - 16 - start

        x: start + (room - width) / 2
        anchors.bottom: parent.bottom

        Repeater {
            model: field.fight.enemies

            FighterFigure {
                required property int index

                objectName: "enemy" + index
                anchors.bottom: enemies.bottom
                width: Math.min(250, enemies.room / (field.crowded ? Math.max(field.fight.livingEnemies, 1) : field.fight.enemies.count))
                visible: !field.crowded || view.hp > 0 || field.fight.livingEnemies === 0
                stature: view.minor ? 120 : field.fight.tier === "boss" || field.fight.tier === "elite" ? 215 : 170
                tint: field.fight.tier === "boss" ? Theme.arcane : field.fight.tier === "elite" ? Theme.harm : "#e0a48c"
                facing: -1
                aimable: field.fight.aiming
                key: aimable ? index + 1 : ""
                onLitChanged: field.fight.aimAt(lit ? index : -1)
                onActivated: field.fight.strike(index)
            }
        }
    }
}
