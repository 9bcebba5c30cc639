// A realm's scenery: layers that drift against each other, mist, and motes of light.
import QtQuick
import EchoSpire

Item {
    id: backdrop

    required property sceneryView view
    required property int horizon
    readonly property real sharpness: Math.min(1, 2 / Attention.density)
    // Pictures that stand still then cover the window pixel for pixel, and need no filtering.
    readonly property bool exact: Math.abs(width * Attention.density * sharpness - Window.width * Screen.devicePixelRatio) < 1

    function snapped(place: real): real {
        return Attention.strained ? Math.round(place) : place;
    }

    anchors.fill: parent
    opacity: sky.ready && far.ready && near.ready && floor.ready ? 1 : 0

    Behavior on opacity {
        NumberAnimation {
            duration: 300 * Theme.pace
        }
    }

    Sway {
        id: drift

        visible: !Attention.strained
        period: 46000
    }

    Picture {
        id: sky

        width: parent.width
        height: backdrop.horizon
        art: backdrop.view.sky
        smooth: !backdrop.exact
        sharpness: backdrop.sharpness
    }

    Picture {
        id: floor

        y: backdrop.horizon
        width: parent.width
        height: parent.height - y
        art: backdrop.view.floor
        smooth: !backdrop.exact
        sharpness: backdrop.sharpness
    }

    Picture {
        id: far

        x: backdrop.snapped(9 * (drift.value - 1))
        width: parent.width + 18
        height: backdrop.horizon
        art: backdrop.view.far
        hollow: true
        smooth: !backdrop.exact || !Attention.strained
        sharpness: backdrop.sharpness
    }

    Picture {
        id: near

        x: backdrop.snapped(28 * (drift.value - 1))
        width: parent.width + 56
        height: backdrop.horizon
        art: backdrop.view.near
        hollow: true
        smooth: !backdrop.exact || !Attention.strained
        sharpness: backdrop.sharpness
    }

    Picture {
        x: -110 * (drift.value + 1)
        y: backdrop.horizon - height / 2
        width: parent.width + 220
        height: 110
        visible: !Attention.strained
        art: backdrop.view.mist
        density: 0.25
    }

    Sparks {
        anchors.fill: parent
        motes: Theme.swaying ? 30 : 0
        moteColour: backdrop.view.colour
    }
}
