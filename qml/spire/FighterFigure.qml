// The hero, an enemy, a construct or the ward: its intent, its figure, its HP and its statuses.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Pressable {
    id: fighter

    required property FighterModel view
    required property color tint
    // 1 looks right, and -1 left.
    required property int facing
    property int stature: compact ? 54 : 170
    // Small, and with nothing above its figure.
    property bool compact: false
    // In place of an intent.
    property string caption
    property bool alarmed: false
    property bool aimable: false
    property int cueCount: 0

    width: 250
    height: body.height + (compact ? 58 : 130)
    enabled: view.hp > 0
    opacity: view.hp > 0 ? 1 : 0
    notes: view.notes
    primary: aimable
    Accessible.name: view.name

    Behavior on opacity {
        NumberAnimation {
            duration: 900
            easing.type: Easing.InQuart
        }
    }

    Connections {
        target: fighter.view

        function onCue(kind: string, text: string, delay: int): void {
            cue.createObject(body, {
                "kind": kind,
                "text": text,
                "delay": delay,
                "lane": fighter.cueCount++ % 4
            });
        }
    }

    Component {
        id: cue

        FloatingCue {
            onStarted: {
                if (kind === "act" || kind === "hurt") {
                    jolt.distance = fighter.facing * (kind === "act" ? 46 : -16);
                    jolt.restart();
                }
            }
        }
    }

    SequentialAnimation {
        id: jolt

        property real distance: 0

        NumberAnimation {
            target: figure
            property: "x"
            to: jolt.distance
            duration: 80
        }

        NumberAnimation {
            target: figure
            property: "x"
            to: 0
            duration: 220
            easing.type: Easing.OutCubic
        }
    }

    IntentRow {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: fighter.facing < 0
        view: fighter.view
    }

    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 8
        text: fighter.caption
        color: fighter.alarmed ? Theme.harm : Theme.guard
        font.pixelSize: 14
    }

    Item {
        id: body

        anchors.horizontalCenter: parent.horizontalCenter
        y: fighter.compact ? 8 : 42
        width: Math.min(fighter.stature, fighter.width - 20)
        height: width

        Panel {
            anchors.fill: parent
            anchors.margins: -6
            visible: fighter.aimable || (fighter.lit && Attention.byKeyboard)
            color: "transparent"
            border.color: fighter.lit ? Theme.gold : Theme.edge
            border.width: 2

            KeyHint {
                x: 8
                y: 6
                text: fighter.key
                font.pixelSize: 15
            }
        }

        Emblem {
            id: figure

            name: fighter.view.icon
            colour: fighter.tint
            size: body.width
        }
    }

    Column {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: body.bottom
        anchors.topMargin: fighter.compact ? 0 : 6
        width: Math.min(190, fighter.width - 26)
        spacing: fighter.compact ? 0 : 4

        Heading {
            width: parent.width
            height: 23
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            text: fighter.view.name
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 13
            font.pixelSize: fighter.compact ? 16 : 19
        }

        HealthBar {
            width: parent.width
            view: fighter.view
        }

        Flow {
            width: parent.width
            spacing: 2

            Repeater {
                model: fighter.view.badges

                Badge {
                    enabled: !fighter.aimable
                }
            }
        }
    }
}
