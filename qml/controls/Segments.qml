// One choice among a few, side by side. A stone marks the chosen one.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Row {
    id: segments

    required property var names
    required property int chosen
    // For screen readers.
    property string title
    property int segmentWidth: 96

    signal picked(int index)

    spacing: 4

    Repeater {
        model: segments.names

        Pressable {
            id: segment

            required property string modelData
            required property int index
            readonly property bool selected: index === segments.chosen

            objectName: segments.objectName + index
            width: segments.segmentWidth
            height: 36
            onActivated: segments.picked(index)
            Accessible.role: Accessible.RadioButton
            Accessible.name: (segments.title + " " + modelData).trim()
            Accessible.checked: selected

            Panel {
                anchors.fill: parent
                lit: segment.lit
                edge: segment.selected ? Theme.gold : lit ? Theme.light : Theme.edge
                tint: segment.selected ? Theme.gold : Theme.light
                glow: segment.selected || lit ? 0.55 : 0
            }

            Line {
                anchors.fill: parent
                anchors.margins: 6
                horizontalAlignment: Text.AlignHCenter
                text: segment.modelData
                color: segment.selected ? Theme.ink : Theme.dimInk
                size: 14
                font.weight: Font.Medium
            }

            Stone {
                anchors.horizontalCenter: parent.horizontalCenter
                anchors.verticalCenter: parent.bottom
                visible: segment.selected
            }
        }
    }
}
