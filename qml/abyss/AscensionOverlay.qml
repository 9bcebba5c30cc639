// The choice of a boon. At first it takes no input, so that a key meant for the fight picks nothing.
// Nor does a card take the focus by itself, since Space would then pick it.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property DescentPlay play
    required property DescentHud hud
    readonly property bool locked: hud.lockout > 0

    objectName: "ascensionOverlay"
    dimming: 0.66
    onLockedChanged: {
        Attention.byKeyboard = false;
        refocus();
    }
    Keys.onEscapePressed: play.paused = true

    Column {
        anchors.centerIn: parent
        width: Theme.stageWidth
        spacing: 14

        PageTitle {
            text: qsTr("Level %1").arg(overlay.hud.vitals.level)
            colour: Theme.gold
            size: 46
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 28
            enabled: !overlay.locked
            opacity: enabled ? 1 : 0.6

            Repeater {
                model: overlay.hud.offers

                BoonCard {
                    onActivated: overlay.play.pick(index)
                }
            }
        }

        Item {
            width: parent.width
            height: 30

            Rectangle {
                anchors.centerIn: parent
                width: 420 * overlay.hud.lockout
                height: 3
                color: Theme.gold
            }
        }
    }
}
