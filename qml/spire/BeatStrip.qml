// What a tutorial has to tell at the moment.
import QtQuick
import EchoSpire

Panel {
    id: strip

    required property RunModel run

    signal skipped

    height: 88
    radius: 0
    color: Theme.glassLit

    Icon {
        x: 18
        anchors.verticalCenter: parent.verticalCenter
        name: "lantern-flame"
        colour: Theme.gold
        size: 44
    }

    Column {
        x: 80
        width: skip.x - x - 18
        anchors.verticalCenter: parent.verticalCenter
        spacing: 2

        Prose {
            objectName: "beatText"
            width: parent.width
            height: Math.min(implicitHeight, hint.visible ? 44 : 80)
            visible: text !== ""
            text: strip.run.beatText
            lineHeight: 1
            font.pixelSize: 19
        }

        Label {
            id: hint

            objectName: "beatHint"
            width: parent.width
            visible: text !== ""
            text: strip.run.beatHint !== "" || strip.run.beatText !== "" ? strip.run.beatHint : strip.run.room.kind === "map" ? qsTr("Pick the lit node to go on.") : qsTr("Point at anything to read what it does.")
            color: Theme.gold
            font.pixelSize: 14
        }
    }

    FigureButton {
        id: skip

        objectName: "skip"
        x: parent.width - width - 12
        anchors.verticalCenter: parent.verticalCenter
        icon: "fast-forward-button"
        text: confirming.running ? qsTr("Really skip it?") : qsTr("Skip the tutorial")
        onActivated: confirming.running ? strip.skipped() : confirming.start()

        Timer {
            id: confirming

            interval: 4000
        }
    }
}
