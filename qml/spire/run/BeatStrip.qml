// What a tutorial has to tell at the moment.
import QtQuick
import EchoSpire

Strip {
    id: strip

    required property RunModel run
    property string story
    property string advice

    signal skipped

    width: parent.width
    height: 92 * Theme.textScale

    // What comes after a blow is told once the blow has landed.
    Binding on story {
        when: !strip.run.fight.animating
        value: strip.run.beatText
        restoreMode: Binding.RestoreNone
    }

    Binding on advice {
        when: !strip.run.fight.animating
        value: strip.run.beatHint
        restoreMode: Binding.RestoreNone
    }

    Picture {
        x: 8
        anchors.verticalCenter: parent.verticalCenter
        width: 68
        height: 68
        art: Art.emblem("lantern-flame", Theme.gold)
    }

    Column {
        x: 84
        width: skip.x - x - 18
        anchors.verticalCenter: parent.verticalCenter
        spacing: 2

        Prose {
            objectName: "beatText"
            width: parent.width
            height: Math.min(implicitHeight, strip.height - hint.height - 6)
            visible: text !== ""
            text: strip.story
            lineHeight: 0.95
            fontSizeMode: Text.Fit
            minimumPixelSize: 12
            size: 19
        }

        Label {
            id: hint

            objectName: "beatHint"
            width: parent.width
            text: strip.advice !== "" || strip.story !== "" ? strip.advice : strip.run.room.kind === "map" ? qsTr("Pick the lit node to go on.") : qsTr("Point at anything to read what it does.")
            color: Theme.gold
            size: 14
        }
    }

    IconButton {
        id: skip

        objectName: "skip"
        x: parent.width - width - 8
        anchors.verticalCenter: parent.verticalCenter
        icon: "fast-forward-button"
        text: qsTr("Skip")
        title: qsTr("Skip the tutorial")
        onActivated: strip.skipped()
    }
}
