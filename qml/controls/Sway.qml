// A number that swings gently while things sway, and otherwise rests at 0.
import QtQuick
import EchoSpire

Item {
    id: sway

    property int period: 4000
    // From -1 to 1.
    readonly property real value: Theme.swaying ? Math.sin(phase) : 0
    property real phase

    NumberAnimation on phase {
        running: Theme.swaying && sway.visible
        loops: Animation.Infinite
        from: 0
        to: 2 * Math.PI
        duration: sway.period
    }
}
