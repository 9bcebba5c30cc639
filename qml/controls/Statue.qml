// A hero, creature or thing in layers: its light on the floor, its halo, its body, and what it holds. It breathes.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: statue

    required property figureView view
    property int size: 300
    // Smaller than this it has no halo, which in a crowd would only blur into the next.
    property int leastHaloed: 0
    // It hangs in the air instead of standing.
    property bool floating: view.token.blank
    // A pose: how far it has stepped to the right, leans, and has grown; and how white it is.
    property real reach: 0
    property real lean: 0
    property real swell: 0
    property real flash: 0
    property bool flashes: false
    // How far its shards have flown, from 0 when it is whole.
    property real broken: 0
    property real shardOpacity: 1

    width: size
    height: size

    Sway {
        id: breath

        period: 3300 + 1300 * Math.random()
    }

    Glow {
        x: (parent.width - width) / 2 + statue.reach
        y: parent.height * 0.9 - height / 2
        width: statue.size * 0.95
        height: statue.size * 0.17
        colour: statue.view.colour
        opacity: 0.8 * (1 - statue.broken)
    }

    Picture {
        anchors.fill: parent
        anchors.topMargin: -statue.size * 0.04
        anchors.bottomMargin: -anchors.topMargin
        visible: statue.size >= statue.leastHaloed && !Attention.strained
        art: statue.view.halo
        hollow: true
        opacity: 1 - statue.broken
        scale: 1 + 2 * statue.swell

        NumberAnimation on rotation {
            running: Theme.swaying && statue.visible
            loops: Animation.Infinite
            from: 0
            to: 360
            duration: 70000
        }
    }

    Picture {
        x: statue.reach
        y: statue.floating ? statue.size * 0.014 * (breath.value - 1) : 0
        width: statue.size
        height: statue.size
        visible: statue.broken === 0
        art: statue.view.body
        hollow: true
        rotation: statue.lean
        scale: 1 + statue.swell + (statue.floating ? 0 : 0.007 * breath.value)
        transformOrigin: Item.Bottom

        Picture {
            anchors.fill: parent
            opacity: statue.flash
            art: statue.flashes ? Art.flash(statue.view.body) : Art.none()
            hollow: true
        }

        Picture {
            x: statue.size * 0.73
            y: statue.size * (0.13 + 0.016 * breath.value)
            width: statue.size * 0.26
            height: width
            art: statue.view.token
        }
    }

    Repeater {
        model: statue.broken > 0 ? Art.shards : 0

        Picture {
            required property int index
            readonly property real heading: 2 * Math.PI * index / Art.shards
            readonly property real flight: statue.size * statue.broken * (0.3 + 0.12 * (index * 5 % 3))

            x: flight * Math.cos(heading)
            y: flight * Math.sin(heading) + statue.size * 0.3 * statue.broken * statue.broken
            width: statue.size
            height: statue.size
            rotation: statue.broken * (index * 37 % 70 - 35)
            opacity: statue.shardOpacity
            art: Art.shard(statue.view.body, index)
            hollow: true
        }
    }
}
