// One side of a battle, whose ships go dark from the front. In a large battle each stands for several.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Item {
    id: squadron

    required property sideView side
    required property artView art
    required property bool attacks
    // Of either side.
    required property int most
    required property int start
    required property int ships
    readonly property int each: Math.max(Math.ceil(most / 42), 1)
    readonly property int drawn: Math.ceil(start / each)
    readonly property int ranks: Math.max(Math.min(Math.ceil(Math.sqrt(drawn * 1.2)), 7), 1)

    width: 270
    height: 330

    Line {
        width: parent.width
        horizontalAlignment: squadron.attacks ? Text.AlignRight : Text.AlignLeft
        text: squadron.side.name
        color: squadron.side.colour
        font.weight: Font.DemiBold
    }

    Figure {
        objectName: squadron.objectName + "Left"
        y: 20
        width: parent.width
        height: 48
        horizontalAlignment: squadron.attacks ? Text.AlignRight : Text.AlignLeft
        text: qsTr("%1 of %2").arg(squadron.ships).arg(squadron.start)
        size: 30
    }

    Repeater {
        model: squadron.drawn

        Picture {
            required property int index
            readonly property int file: Math.floor(index / squadron.ranks)
            readonly property real back: 36 * file + 7 * Math.abs(index % squadron.ranks - (squadron.ranks - 1) / 2)

            x: squadron.attacks ? squadron.width - width - back : back
            y: 186 + 34 * (index % squadron.ranks - (squadron.ranks - 1) / 2)
            width: 36
            height: 36
            rotation: squadron.attacks ? 0 : 180
            art: squadron.art
            immediate: true
            opacity: squadron.drawn - index <= Math.ceil(squadron.ships / squadron.each) ? 1 : 0.12

            Behavior on opacity {
                NumberAnimation {
                    duration: 160 * Theme.pace
                }
            }
        }
    }
}
