// A volume as a rising row of bars, between a button for less and one for more.
pragma ComponentBehavior: Bound
import QtQuick
import EchoSpire

Row {
    id: volume

    required property string title
    required property int level

    signal moved(int level)

    anchors.right: parent.right
    spacing: 12

    IconButton {
        objectName: volume.objectName + "Less"
        icon: "speaker-off"
        title: qsTr("%1 quieter (now %2)").arg(volume.title).arg(volume.level)
        notes: ""
        repeats: true
        onActivated: volume.moved(Math.max(volume.level - 1, 0))
    }

    MouseArea {
        function follow(event: MouseEvent): void {
            volume.moved(Math.max(0, Math.min(Math.ceil(event.x / 20), Preferences.loudest)));
        }

        width: 200
        height: 36
        onPressed: event => follow(event)
        onPositionChanged: event => follow(event)

        Repeater {
            model: Preferences.loudest

            Rectangle {
                required property int index

                x: 20 * index + 3
                y: 33 - height
                width: 14
                height: 10 + 2 * index
                color: index < volume.level ? Theme.gold : "transparent"
                border.color: index < volume.level ? Theme.gold : Theme.edge
            }
        }
    }

    IconButton {
        objectName: volume.objectName + "More"
        icon: "speaker"
        title: qsTr("%1 louder (now %2)").arg(volume.title).arg(volume.level)
        notes: ""
        repeats: true
        onActivated: volume.moved(Math.min(volume.level + 1, Preferences.loudest))
    }
}
