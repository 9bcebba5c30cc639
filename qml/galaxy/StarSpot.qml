// What lies on a planet's place on the map, and is as large as its ring.
import QtQuick
import EchoSpire

Item {
    required property starView view
    required property real unit
    required property real magnification
    readonly property point place: view.place
    readonly property int size: view.size

    x: Math.round(place.x * unit - width / 2)
    y: Math.round(place.y * unit - width / 2)
    width: 2 * Math.round(size * magnification * 0.39)
    height: width
}
