// A card, or anything else in the form of one, with the light around it.
import QtQuick
import EchoSpire

Item {
    id: face

    required property artView art
    // Transparent for none.
    property color glow: "transparent"
    property real glowStrength: 1
    // The largest scale that it is shown at.
    property real sharpness: 1

    width: Theme.cardWidth
    height: Theme.cardHeight

    Picture {
        anchors.fill: parent
        anchors.margins: -12
        visible: face.glow.a > 0 && picture.ready
        opacity: face.glowStrength
        art: Art.cardGlow(face.glow)
        density: 0.75
        hollow: true
        immediate: true
    }

    Picture {
        id: picture

        anchors.fill: parent
        art: face.art
        sharpness: face.sharpness
    }
}
