// A number or word that rises from a fighter after its delay, and then removes itself.
import QtQuick
import EchoSpire

Label {
    id: cue

    required property string kind
    required property int delay
    // Cues that follow each other start at different heights.
    required property int lane

    signal started

    anchors.horizontalCenter: parent.horizontalCenter
    // Damage keeps to the sides, clear of the words.
    anchors.horizontalCenterOffset: kind === "hurt" ? (lane % 2 === 0 ? 92 : -92) : 0
    y: 30 + 32 * lane
    opacity: 0
    color: Theme.colourOf(kind)
    style: Text.Outline
    styleColor: Theme.night
    font.pixelSize: kind === "hurt" ? 36 : 20
    font.bold: true

    SequentialAnimation {
        running: true
        onFinished: cue.destroy()

        PauseAnimation {
            duration: cue.delay
        }

        ScriptAction {
            script: cue.started()
        }

        ParallelAnimation {
            NumberAnimation {
                target: cue
                property: "y"
                to: 32 * cue.lane
                duration: 1000
                easing.type: Easing.OutCubic
            }

            NumberAnimation {
                target: cue
                property: "opacity"
                from: 1
                to: 0
                duration: 1000
                easing.type: Easing.InQuint
            }
        }
    }
}
