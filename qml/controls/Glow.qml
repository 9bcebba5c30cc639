// Light that fades to nothing. One small picture serves every size.
import QtQuick
import EchoSpire

Item {
    id: glow

    property color colour: Theme.light

    height: width

    ArtItem {
        width: 128
        height: 128
        art: Art.glow(glow.colour)
        immediate: true
        transform: Scale {
            xScale: glow.width / 128
            yScale: glow.height / 128
        }
    }
}
