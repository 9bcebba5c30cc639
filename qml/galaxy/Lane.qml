// A line between two places on the map.
import QtQuick

Rectangle {
    required property point from
    required property point to
    required property real unit

    x: from.x * unit
    y: from.y * unit - height / 2
    width: Math.hypot(to.x - from.x, to.y - from.y) * unit
    transformOrigin: Item.Left
    rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI
    antialiasing: true
}
