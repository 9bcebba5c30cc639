// The hero, an enemy, a construct or the ward: its intent, its figure, its HP and its statuses. Its feet are on its parent's foot.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Pressable {
    id: fighter

    required property FighterModel view
    required property Effects sparks
    required property int stature
    property bool hostile: false
    // Small, and without its name.
    property bool compact: false
    property bool aimable: false
    property bool targeted: false
    property int atRisk: 0
    readonly property Item statue: actor
    // Standing, or still falling.
    readonly property bool present: view.standing || actor.leaving
    readonly property int ground: Math.round(stature * 0.86)

    signal struck(real weight)

    y: parent.height - ground - (hostile ? 44 : 0)
    height: ground + (hostile ? 44 : 0) + (compact ? 20 : 44)
    enabled: view.standing
    opacity: present ? 1 : 0
    notes: aimable ? "" : view.notes
    tipBeside: !hostile
    tipNotBelow: true
    primary: aimable
    passive: !aimable
    framed: false
    sound: ""
    Accessible.name: view.name + ", " + qsTr("%1 of %2 HP, %3 Block").arg(view.hp).arg(view.maxHp).arg(view.block)

    Actor {
        id: actor

        anchors.horizontalCenter: parent.horizontalCenter
        y: (fighter.hostile ? 44 : 0) + fighter.ground - Math.round(size * 0.9)
        size: fighter.stature
        fighter: fighter.view
        sparks: fighter.sparks
        facing: fighter.hostile ? -1 : 1
        onStruck: weight => fighter.struck(weight)
    }

    Reticle {
        anchors.fill: actor
        anchors.margins: Math.round(actor.size * 0.08)
        visible: fighter.targeted || fighter.hinted || fighter.aimable || (fighter.lit && Attention.byKeyboard)
        colour: fighter.targeted ? Theme.gold : fighter.lit ? Theme.ink : fighter.hinted ? Theme.life : Theme.dimInk
        bold: fighter.targeted || fighter.lit || fighter.hinted

        KeyCap {
            x: 8
            y: 8
            key: fighter.key
        }
    }

    IntentRow {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: fighter.hostile && fighter.view.standing
        scale: Math.min(1, (fighter.width - 4) / Math.max(width, 1))
        view: fighter.view
    }

    Column {
        anchors.horizontalCenter: parent.horizontalCenter
        y: (fighter.hostile ? 44 : 0) + fighter.ground + 2
        width: Math.min(200, fighter.width - (fighter.compact ? 10 : 16))
        visible: fighter.view.standing
        spacing: 2

        Heading {
            width: parent.width
            height: 22
            visible: !fighter.compact
            horizontalAlignment: Text.AlignHCenter
            text: fighter.view.name
            style: Text.Raised
            styleColor: Theme.night
            size: 19
        }

        HealthBar {
            width: parent.width
            view: fighter.view
            atRisk: fighter.atRisk
        }

        Flow {
            id: badges

            readonly property int count: fighter.view.badges.count
            readonly property int size: count * 29 <= width ? 28 : Math.max(17, Math.min(24, Math.floor(width / Math.ceil(count / 2)) - 1))

            width: parent.width
            spacing: 1

            Repeater {
                model: fighter.view.badges

                Badge {
                    enabled: !fighter.aimable
                    size: badges.size
                }
            }
        }
    }
}
