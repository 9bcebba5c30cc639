// A number or word that leaps from a fighter, and then removes itself.
import QtQuick
import EchoSpire

Numeral {
    id: cue

    required property string kind
    required property point origin
    // Cues that follow each other start in different places.
    required property int lane
    readonly property bool wound: kind === "hurt"
    readonly property bool named: kind === "windUp" || kind === "cast"
    property real age
    readonly property real flight: Preferences.reducedMotion ? 0.5 : 1 - Math.pow(1 - age, 3)

    x: Math.max(4, Math.min(origin.x - width / 2 + (wound ? (lane % 2 === 0 ? 1 : -1) * (30 + 50 * flight) : 0), parent.width - width - 4))
    y: origin.y - height / 2 + (wound ? 34 * Math.floor(lane / 2) - 30 - 70 * flight : named ? -70 - 14 * flight : 22 * lane + 24 - 16 * flight)
    scale: Preferences.reducedMotion ? 1 : 1 + (wound ? 0.9 : 0.25) * Math.max(0, 1 - 7 * age)
    opacity: Math.min(1, 3.5 * (1 - age))
    color: wound ? "#fff0d8" : Qt.lighter(Theme.colourOf(kind), 1.25)
    styleColor: wound ? "#a01828" : Theme.night
    font.family: named ? Theme.serif : Theme.sans
    font.weight: named ? Font.Normal : Font.ExtraBold
    size: wound ? 42 : named ? 25 : 18
    Accessible.ignored: true

    Glow {
        anchors.fill: parent
        anchors.margins: -22
        z: -1
        visible: !Attention.strained
        colour: Theme.night
    }

    NumberAnimation on age {
        to: 1
        duration: 600 + 500 * Theme.pace
        onFinished: cue.destroy()
    }
}
