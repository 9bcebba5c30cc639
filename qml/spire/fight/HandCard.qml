// One place in the hand. It stays put under the pointer while its card moves, so that hovering never flickers.
import QtQuick
import EchoSpire

Pressable {
    id: slot

    required property cardView view
    // From -1 at the left of the fan to 1 at its right.
    required property real bend
    // How far it makes way for a lifted neighbour.
    required property real nudge
    required property real zoom
    // In the hand's coordinates, as is the next.
    required property point source
    required property point dragPlace
    // It may come into the hand now.
    required property bool due
    required property bool raised
    // Something else is being picked.
    required property bool quiet
    property bool dealt: false
    property real arrival: 0
    readonly property bool lifted: dealt && ((lit && !quiet && Attention.deliberate) || raised || dragging)
    readonly property bool carried: dragging && !(view.aimed && view.open)
    // While it is aimed, it leaves the enemies' HP in view.
    readonly property real liftedZoom: raised || dragging ? 1 : Theme.liftedZoom
    readonly property CardFace face: card

    function deal(): void {
        if (due && !dealt) {
            dealt = true;
            arriving.start();
        }
    }

    z: lifted || lit ? 1 : 0
    notes: quiet || dragging || !dealt ? "" : view.notes
    tipBeside: true
    tipBox: Qt.rect((width - Theme.cardWidth * Theme.liftedZoom) / 2, height - Theme.cardHeight * Theme.liftedZoom, Theme.cardWidth * Theme.liftedZoom, Theme.cardHeight * Theme.liftedZoom)
    framed: false
    // Until it is dealt, a click falls through to the screen, which skips to that moment.
    clickable: dealt
    draggable: !Attention.watching
    sound: ""
    onDueChanged: deal()
    Component.onCompleted: deal()
    Accessible.name: view.spoken

    SequentialAnimation {
        id: arriving

        PauseAnimation {
            duration: 65 * slot.view.place * Theme.stride
        }

        ScriptAction {
            script: Speaker.play("draw")
        }

        NumberAnimation {
            target: slot
            property: "arrival"
            to: 1
            duration: 300 * Theme.stride
            easing.type: Easing.OutCubic
        }
    }

    CardFace {
        id: card

        property real lift: slot.lifted ? 1 : 0
        property real size: slot.lifted ? slot.liftedZoom : slot.zoom
        // Its middle, in the hand.
        property real across: slot.carried ? slot.dragPlace.x : slot.x + slot.width / 2 + slot.nudge
        property real down: slot.carried ? slot.dragPlace.y : slot.lifted ? slot.height - height * slot.liftedZoom / 2 - 2 : slot.height - height * slot.zoom / 2 - (slot.lit ? 36 : 22) + 16 * slot.bend * slot.bend

        x: slot.source.x + (across - slot.source.x) * slot.arrival - slot.x - width / 2
        y: slot.source.y + (down - slot.source.y) * slot.arrival - 70 * Math.sin(Math.PI * slot.arrival) - height / 2
        rotation: 7 * slot.bend * (1 - lift) - 50 * (1 - slot.arrival)
        scale: size * (0.2 + 0.8 * slot.arrival)
        opacity: slot.arrival > 0 ? 1 : 0
        art: slot.view.art
        sharpness: Theme.liftedZoom
        glow: slot.carried && slot.dragPlace.y < 0 && slot.view.open ? Theme.gold : slot.lifted || slot.lit ? Theme.ink : slot.hinted ? Theme.life : slot.view.open && !Attention.strained ? Theme.light : "transparent"
        glowStrength: slot.lifted || slot.lit || slot.hinted ? 1 : 0.55

        Behavior on lift {
            NumberAnimation {
                duration: Theme.quick
            }
        }

        Behavior on size {
            NumberAnimation {
                duration: Theme.quick
            }
        }

        Behavior on across {
            enabled: slot.arrival > 0 && !slot.carried

            NumberAnimation {
                duration: 170 * Theme.stride
                easing.type: Easing.OutCubic
            }
        }

        Behavior on down {
            enabled: slot.arrival > 0 && !slot.carried

            NumberAnimation {
                duration: Theme.quick
                easing.type: Easing.OutCubic
            }
        }

        KeyCap {
            x: 48
            y: -4
            scale: 1.2
            key: slot.key
        }

        Icon {
            x: 72
            y: -18
            name: slot.hinted ? "light-bulb" : ""
            colour: Theme.life
            size: 30
        }
    }
}
