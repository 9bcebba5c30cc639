// A planet on the map, with its owner, its ships and its name.
import QtQuick
import EchoSpire

Pressable {
    id: star

    required property starView view
    required property real unit
    required property real magnification
    required property bool chosen
    required property bool aimedAt

    x: Math.round(view.place.x * unit - width / 2)
    y: Math.round(view.place.y * unit - height / 2)
    width: 2 * Math.round(view.size * magnification * 0.39)
    height: width
    opacity: view.reachable || view.owned ? 1 : 0.62
    activeFocusOnTab: false
    draggable: view.own
    rightClicks: true
    repeats: true
    sound: "hover"
    notes: view.notes
    tipBeside: true
    Accessible.name: view.name

    Glow {
        anchors.centerIn: parent
        width: star.width * 2.3
        visible: star.view.owned
        colour: star.view.side.colour
        opacity: 0.55
    }

    Picture {
        anchors.centerIn: parent
        width: star.view.size
        height: width
        scale: star.magnification
        sharpness: 1.5
        art: star.view.art
    }

    Rectangle {
        anchors.fill: parent
        visible: star.view.owned || star.lit
        radius: width / 2
        color: "transparent"
        border.color: star.lit ? Theme.ink : star.view.side.colour
        border.width: 2
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -5
        visible: star.chosen || star.aimedAt
        radius: width / 2
        color: "transparent"
        border.color: star.aimedAt ? Theme.gold : Theme.ink
        border.width: 2.5
    }

    Numeral {
        anchors.centerIn: parent
        text: star.view.ships
        font.pixelSize: Math.round((star.magnification < 0.8 ? 13 : 16) * Theme.textScale)
        Accessible.ignored: true
    }

    Numeral {
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height + (star.chosen || star.aimedAt ? 4 : 0)
        text: star.view.name
        color: star.view.owned ? star.view.side.colour : Theme.dimInk
        size: star.magnification < 0.8 ? 10 : 12
        font.weight: Font.Medium
        Accessible.ignored: true
    }

    // The faction's sign tells owners apart without colour.
    Medallion {
        x: star.width * 0.12 - size / 2
        y: x
        visible: star.view.owned
        icon: star.view.side.icon
        colour: star.view.side.colour
        edge: star.view.home ? Theme.gold : Theme.edge
        size: star.view.home ? 30 : star.magnification < 0.8 ? 18 : 22
    }

    Medallion {
        x: star.width * 0.88 - size / 2
        y: star.width * 0.12 - size / 2
        visible: star.view.threatened || star.view.contested
        icon: star.view.threatened ? "hazard-sign" : "crossed-swords"
        colour: star.view.threatened ? Theme.harm : Theme.gold
        edge: star.view.threatened ? Theme.harm : Theme.edge
        size: star.view.threatened ? 26 : 20
    }
}
