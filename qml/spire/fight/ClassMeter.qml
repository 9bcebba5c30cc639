// The count that the hero's class lives by, as a number and a row of stones.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Pressable {
    id: meter

    required property MeansModel means

    objectName: "meter"
    height: 52
    visible: means.meterMarks > 0
    notes: means.meterNotes
    tipBeside: true
    passive: true
    Accessible.role: Accessible.ProgressBar
    Accessible.name: means.meterName + " " + means.meterValue

    Panel {
        anchors.fill: parent
        edge: Qt.darker(tint, 1.4)
        tint: meter.means.meterColour
        glow: 0.12 + 0.4 * Math.min(meter.means.meterValue / Math.max(meter.means.meterMarks, 1), 1)
    }

    Heading {
        x: 12
        y: 4
        width: value.x - 16
        height: 24
        text: meter.means.meterName
        size: 19
    }

    Numeral {
        id: value

        x: parent.width - width - 12
        anchors.verticalCenter: parent.top
        anchors.verticalCenterOffset: 17
        text: meter.means.meterValue
        color: meter.means.meterColour
        size: 16
    }

    Repeater {
        model: meter.means.meterMarks

        Stone {
            required property int index
            readonly property bool filled: index < meter.means.meterValue

            x: 12 + (meter.width - 24) * (index + 0.5) / meter.means.meterMarks - width / 2
            y: 29
            width: 18
            colour: filled ? meter.means.meterColour : "#39405c"
            scale: filled ? 1 : 0.6

            Behavior on scale {
                NumberAnimation {
                    duration: 240 * Theme.stride
                    easing.type: Easing.OutBack
                }
            }
        }
    }
}
