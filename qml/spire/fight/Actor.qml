// A fighter's figure, acting out its cues: it winds up, strikes, flinches and shatters.
import QtQuick
import EchoSpire

Statue {
    id: actor

    required property FighterModel fighter
    required property Effects sparks
    // 1 looks right, and -1 left.
    required property int facing
    readonly property bool leaving: shatter.running || fade.running
    property int cueCount: 0

    signal struck(real weight)

    // Takes a pose, and then finds back to rest unless it `holds` it.
    function move(step: real, tilt: real, growth: real, time: int, holds: bool): void {
        motion.stop();
        motion.step = Theme.moving ? facing * step * Math.min(size / 220, 1) : 0;
        motion.tilt = Theme.moving ? facing * tilt : 0;
        motion.growth = Theme.moving ? growth : 0;
        motion.time = time * Theme.stride;
        motion.hold = holds ? 500 * Theme.stride : 0;
        motion.start();
    }

    function scatter(colour: color, count: int, speed: real): void {
        if (Theme.moving) {
            sparks.burst(mapToItem(sparks, size / 2, size / 2), colour, count, speed);
        }
    }

    function glitter(colour: color): void {
        if (Theme.moving) {
            sparks.rise(mapToItem(sparks, size * 0.2, size * 0.4, size * 0.6, size * 0.5), colour, 12);
        }
    }

    function act(kind: string, weight: real): void {
        switch (kind) {
        case "windUp": return move(-22, -7, 0.05, 240, true);
        case "strike": return move(90, 9, 0.03, 85, false);
        case "cast": return move(0, 0, 0.08, 110, false);
        case "hurt":
            move(-26, -6, -0.03, 50, false);
            scatter(view.colour, 9 + Math.min(60 * weight, 16), 420);
            blow.restart();
            return Theme.moving ? struck(weight) : undefined;
        case "blocked":
            scatter(Theme.guard, 8, 300);
            return dome.restart();
        case "block": return dome.restart();
        case "heal": case "boon": case "bane": return glitter(Theme.colourOf(kind));
        case "arrive":
            shatter.complete();
            fade.complete();
            glitter(view.colour);
            return move(0, 0, 0.14, 120, false);
        case "shatter":
            scatter(view.colour, 34, 560);
            return Theme.moving ? shatter.restart() : fade.restart();
        case "flee":
            move(-160, 0, -0.2, 400, false);
            return fade.restart();
        }
    }

    view: fighter.figure
    leastHaloed: 180
    flashes: Theme.moving

    Connections {
        target: actor.fighter

        function onCue(kind: string, text: string, weight: real): void {
            actor.act(kind, weight);
            if (text !== "") {
                actor.sparks.announce(kind, text, actor.mapToItem(actor.sparks, actor.size / 2, actor.size * 0.42), actor.cueCount++ % 4);
            }
        }
    }

    SequentialAnimation {
        id: motion

        property real step
        property real tilt
        property real growth
        property int time
        property int hold

        ParallelAnimation {
            NumberAnimation { target: actor; property: "reach"; to: motion.step; duration: motion.time; easing.type: Easing.OutQuad }
            NumberAnimation { target: actor; property: "lean"; to: motion.tilt; duration: motion.time; easing.type: Easing.OutQuad }
            NumberAnimation { target: actor; property: "swell"; to: motion.growth; duration: motion.time; easing.type: Easing.OutQuad }
        }

        PauseAnimation {
            duration: motion.hold
        }

        NumberAnimation {
            target: actor
            properties: "reach,lean,swell"
            to: 0
            duration: 340 * Theme.stride
            easing.type: Easing.OutBack
        }
    }

    ParallelAnimation {
        id: blow

        NumberAnimation { target: actor; property: "flash"; from: 0.85; to: 0; duration: 220 * Theme.stride }
        NumberAnimation { target: slash; property: "opacity"; from: 1; to: 0; duration: 260 * Theme.stride; easing.type: Easing.InQuad }
        NumberAnimation { target: slash; property: "scale"; from: 0.4; to: 1.25; duration: 260 * Theme.stride; easing.type: Easing.OutExpo }
    }

    ParallelAnimation {
        id: dome

        NumberAnimation { target: barrier; property: "opacity"; from: 1; to: 0; duration: 520 * Theme.pace; easing.type: Easing.InQuad }
        NumberAnimation { target: barrier; property: "scale"; from: 0.8; to: 1; duration: 260 * Theme.stride; easing.type: Easing.OutBack }
    }

    SequentialAnimation {
        id: shatter

        ParallelAnimation {
            NumberAnimation { target: actor; property: "broken"; from: 0.01; to: 1; duration: 800 * Theme.stride; easing.type: Easing.OutQuad }
            NumberAnimation { target: actor; property: "shardOpacity"; from: 1; to: 0; duration: 800 * Theme.stride; easing.type: Easing.InQuad }
        }

        PropertyAction {
            target: actor
            property: "broken"
            value: 0
        }
    }

    SequentialAnimation {
        id: fade

        NumberAnimation { target: actor; property: "opacity"; to: 0; duration: 400 * Theme.pace }
        PropertyAction { target: actor; property: "opacity"; value: 1 }
    }

    Picture {
        id: barrier

        anchors.fill: parent
        opacity: 0
        art: Art.barrier(Theme.guard)
    }

    Picture {
        id: slash

        anchors.centerIn: parent
        width: 240
        height: 60
        opacity: 0
        rotation: actor.cueCount % 2 === 0 ? -32 : 38
        art: Art.slash("#ffd8b0")
    }
}
