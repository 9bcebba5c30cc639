// A realm's scenery: layers that drift against each other, mist, and motes of light.
import QtQuick
import EchoSpire

Item {
    id: backdrop

    required property sceneryView view
    required property int horizon
    readonly property real sharpness: Math.min(1, 2 / Attention.density)

    anchors.fill: parent
    opacity: sky.ready && far.ready && near.ready && floor.ready ? 1 : 0

    Behavior on opacity {
        NumberAnimation {
            duration: 300 * Theme.pace
        }
    }

    Sway {
        id: drift

        period: 46000
    }

    Picture {
        id: sky

        width: parent.width
        height: backdrop.horizon
        art: backdrop.view.sky
        sharpness: backdrop.sharpness
    }

    Picture {
        id: floor

        y: backdrop.horizon
        width: parent.width
        height: parent.height - y
        art: backdrop.view.floor
        sharpness: backdrop.sharpness
    }

    Picture {
        id: far

        x: 9 * (drift.value - 1)
        width: parent.width + 18
        height: backdrop.horizon
        art: backdrop.view.far
        sharpness: backdrop.sharpness
    }

    Picture {
        id: near

        x: 28 * (drift.value - 1)
        width: parent.width + 56
        height: backdrop.horizon
        art: backdrop.view.near
        sharpness: backdrop.sharpness
    }

    Picture {
        x: -110 * (drift.value + 1)
        y: backdrop.horizon - height / 2
        width: parent.width + 220
        height: 110
        art: backdrop.view.mist
        density: 0.25
    }

    Sparks {
        anchors.fill: parent
        motes: Theme.swaying ? 30 : 0
        moteColour: backdrop.view.colour
    }
}
