// The map, looked at from inside a room.
import QtQuick
import EchoSpire

Overlay {
    id: overlay

    required property RunModel run

    objectName: "mapOverlay"
    dimming: 0

    MapView {
        footroom: 56
        map: overlay.run.map
        portrait: overlay.run.portrait
        heroColour: overlay.run.figure.colour
    }

    CloseButton {
        action: "map"
        onActivated: overlay.dismissed()
    }
}
